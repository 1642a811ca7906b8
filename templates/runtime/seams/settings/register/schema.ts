import type Schema from '@deepseek-ai/schemastery'

/** Up to DSH 0.1.5, the plugin's Config knows nothing of live fields. */
export function liveSchema(schema: Schema): Schema {
  return schema
}

export function currentValue(member: unknown): unknown {
  return member
}
