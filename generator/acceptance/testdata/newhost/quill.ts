import { firstText } from '../json.ts'
import type { Form } from './types.ts'

export const quill: Form = {
  fires: () => true,
  input: (_hook, { call }) => ({ act: call?.name, line: call?.input.command }),
  verdict: (_hook, { json }) => ({ block: firstText(json.veto) }),
  records: () => [],
}
