import Schema from '@deepseek-ai/schemastery'
import type { Field } from '../../field.ts'
import { editableSchema } from '../../seams/settings/schema.ts'

/**
 * The plugin's Config export. Defaults live here, because a user's patch replaces a row's whole config.
 * The fields of a plugin with a card are all editable, whether or not they wait for a restart.
 */
export function configSchema(fields: Field[], editable: boolean): Schema {
  const member = (field: Field): Schema => (editable ? editableSchema(fieldSchema(field)) : fieldSchema(field))
  const plain = fields.filter((field) => field.type !== 'secret')
  return Schema.object(Object.fromEntries(plain.map((field) => [field.name, member(field)])))
}

export function fieldSchema(field: Field): Schema {
  let schema = typeSchema(field)
  if (field.min !== undefined) schema = schema.min(field.min)
  if (field.max !== undefined) schema = schema.max(field.max)
  // A number of upstream's may have no default, and is then blank until the user gives it.
  if (schema.type === 'number' && field.default === '') schema = Schema.union([schema, Schema.const('')]) as Schema
  if (field.description !== undefined) schema = schema.description(field.description.en)
  return schema.default(field.default) as Schema
}

function typeSchema({ type, values = [] }: Field): Schema {
  switch (type) {
    case 'boolean':
      return Schema.boolean()
    case 'number':
      return Schema.number()
    case 'integer':
      return Schema.number().step(1)
    case 'enum':
      return Schema.union(values)
    case 'list':
      return Schema.array(Schema.string().required())
    case 'string':
    case 'path':
    case 'secret':
      return Schema.string()
  }
}
