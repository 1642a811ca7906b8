import { withLineFeeds } from './diff.ts'

export type Arguments = Record<string, unknown>

/** A call that DSH's tool would fail. Its message is for the model. */
export class WouldFail extends Error {}

/** A call whose effect the plugin cannot work out. */
export class UnknownCall extends Error {}

/** The text that a call would leave in a file. `before` is undefined if the file does not exist. */
export function simulate(tool: string, args: Arguments, before: string | undefined): string {
  switch (tool === 'str_replace_editor' ? `editor ${args.command}` : tool) {
    case 'write':
      return textOf(args, 'content')
    case 'edit':
      return edit(args, existing(before))
    case 'editor create':
      if (before !== undefined) throw new WouldFail('the file exists, and create does not overwrite')
      return textOf(args, 'file_text')
    case 'editor str_replace':
      return replace(
        existing(before),
        textOf(args, 'old_str'),
        textOf({ new_str: args.new_str ?? '' }, 'new_str'),
        false,
      )
    case 'editor insert':
      return insert(existing(before), args.insert_line, textOf(args, 'new_str'))
    default:
      throw new UnknownCall()
  }
}

export function textOf(args: Arguments, name: string): string {
  const value = args[name]
  if (typeof value !== 'string') throw new UnknownCall()
  return value
}

function existing(text: string | undefined): string {
  if (text === undefined) throw new WouldFail('the file does not exist')
  return text
}

/** DSH's edit matches with line feeds on both sides, and then puts the file's own line endings back. */
function edit(args: Arguments, before: string): string {
  const found = withLineFeeds(textOf(args, 'old_string'))
  const replacement = withLineFeeds(textOf(args, 'new_string'))
  const after = replace(withLineFeeds(before), found, replacement, args.replace_all === true)
  return before.includes('\r\n') ? after.replaceAll('\n', '\r\n') : after
}

/** Splits and joins, because String.replace would expand `$&` in the replacement. */
function replace(text: string, found: string, replacement: string, all: boolean): string {
  if (found === '') throw new WouldFail('the text to replace is empty')
  const pieces = text.split(found)
  if (pieces.length === 1) throw new WouldFail('the text to replace was not found; read the file, and copy it exactly')
  if (pieces.length > 2 && !all) {
    throw new WouldFail(`the text to replace occurs ${pieces.length - 1} times; add the lines around it`)
  }
  return pieces.join(replacement)
}

function insert(text: string, after: unknown, inserted: string): string {
  const lines = text.split('\n')
  if (typeof after !== 'number' || !Number.isInteger(after) || after < 0 || after > lines.length) {
    throw new WouldFail(`insert_line must be a whole number from 0 to ${lines.length}`)
  }
  return lines.toSpliced(after, 0, inserted).join('\n')
}
