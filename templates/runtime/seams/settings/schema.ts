import type Schema from '@deepseek-ai/schemastery'

/** From DSH 0.1.7, a card can save only the volatile members of Config. An older Schemastery has none. */
export function editableSchema(schema: Schema): Schema {
  return typeof schema.volatile === 'function' ? (schema.volatile() as Schema) : schema
}

/** A volatile member is a reference, which the loader updates in place. */
export function currentValue(member: unknown): unknown {
  const isReference = typeof member === 'object' && member !== null && 'get' in member
  return isReference && typeof member.get === 'function' ? member.get() : member
}
