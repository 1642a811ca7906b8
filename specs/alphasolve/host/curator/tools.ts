import { addTool, type Port } from 'dshgen/host'
import { addArrangingTools, TEXT } from '../arrange.ts'
import { KNOWLEDGE } from '../store/layout.ts'
import type { Wiki } from './wiki.ts'

const PREFIX = 'alphasolve_curator_'

/** The curator reads with DSH's tools, and changes files only through these, which keep the wiki's rules. */
export function addCuratorTools(port: Port, wiki: Wiki): void {
  addArrangingTools(port, PREFIX, KNOWLEDGE, wiki)
  addTool(port, {
    name: `${PREFIX}write`,
    description: `Create or replace a Markdown page in ${KNOWLEDGE}/.`,
    parameters: { path: TEXT, content: TEXT },
    run: ({ path, content }) => wiki.write(path, content).then(done),
  })
  addTool(port, {
    name: `${PREFIX}edit`,
    description: 'Replace the one occurrence of old_string in a page.',
    parameters: { path: TEXT, old_string: TEXT, new_string: TEXT },
    run: ({ path, old_string, new_string }) => wiki.edit(path, old_string, new_string).then(done),
  })
  addTool(port, {
    name: `${PREFIX}delete`,
    description: 'Delete a page or an empty folder.',
    parameters: { path: TEXT },
    run: ({ path }) => wiki.delete(path).then(done),
  })
  addTool(port, {
    name: `${PREFIX}list`,
    description: `List every file below a folder in ${KNOWLEDGE}/.`,
    parameters: { path: TEXT },
    run: ({ path }) => wiki.list(path),
  })
  const part = { name: TEXT, start_line: { type: 'integer', required: true } } as const
  addTool(port, {
    name: `${PREFIX}split_reference`,
    description:
      'Cut a long reference into files in a folder of the same name, keeping every line. ' +
      'Each part runs from its start_line to the next one, and the first starts at 1.',
    parameters: {
      path: TEXT,
      parts: {
        type: 'array',
        required: true,
        items: { type: 'object', additionalProperties: false, properties: part },
      },
    },
    run: ({ path, parts }) => wiki.splitReference(path, parts).then(done),
  })
}

function done(): string {
  return 'Done.'
}
