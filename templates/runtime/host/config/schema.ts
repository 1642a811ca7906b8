import Schema from '@deepseek-ai/schemastery'

export interface Field {
  name: string
  type: 'boolean'
  default: boolean
  switches?: string[]
}

/** The plugin's Config export. Defaults live here, because a user's patch replaces a row's whole config. */
export function configSchema(fields: Field[]): Schema {
  return Schema.object(Object.fromEntries(fields.map((field) => [field.name, Schema.boolean().default(field.default)])))
}
