/** A call from the harness, and the two ways in which it can end. */
export interface Call<Params> {
  method: string
  params: Params
}
export type Answer = { value: unknown } | { error: string }
export type Methods<Params> = Record<string, (params: Params) => unknown>

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message || error.name : String(error)
}

export async function answer<Params>(methods: Methods<Params>, call: Call<Params>): Promise<Answer> {
  try {
    const method = methods[call.method]
    if (method === undefined) throw new Error(`unknown method ${call.method}`)
    return { value: await method(call.params) }
  } catch (error) {
    return { error: messageOf(error) }
  }
}
