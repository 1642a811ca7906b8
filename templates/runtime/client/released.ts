// What `dshgen/client` has exported in a release. tsc fails here if one of them is gone.
export {
  addToSlot,
  addWords,
  type CallHost,
  type ClientPort,
  hostCalls,
  optional,
  report,
  type SlotProps,
  type Translate,
  type Words,
} from './index.ts'
