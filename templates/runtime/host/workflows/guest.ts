type Json = Record<string, unknown>
type StartAgent = (prompt: string, options?: Json) => Promise<unknown>

/** What the tool hands the engine as `args`. */
export interface Envelope {
  /** The caller's own args. */
  input?: unknown
  /** Starts the line before a prompt that holds its `Casting`. */
  lead: string
  /** The plugin's agent for each `agentType`, or empty text for a plain subagent. */
  agentTypes: Record<string, string>
}

/** What a script asks of a subagent, and the engine does not pass on. */
export interface Casting {
  agent?: string
  model?: string
  effort?: string
}

/**
 * Gives a script the globals that it has in the source host, on top of those of DSH's engine. It runs inside the
 * engine, from its source text, so it must use nothing outside itself.
 */
export function guest(start: StartAgent, { input, lead, agentTypes }: Envelope): Json {
  // The engine refuses any keyword outside its subset, so the model is told of the rest in words.
  const simplify = (schema: Json): Json => {
    const { type, anyOf, oneOf = anyOf, properties, items, required, additionalProperties, ...rest } = schema
    const { enum: values, const: value, description, title: _title, $schema: _dialect, ...limits } = rest
    const inWords = Object.keys(limits).length > 0 ? JSON.stringify(limits) : ''
    const words = [description, inWords].filter(Boolean).join(' ')
    const described = words ? { description: words } : {}
    const choices = Array.isArray(type) ? type.map((one) => ({ ...schema, type: one })) : (oneOf as Json[] | undefined)
    if (choices) {
      const simple = choices.map((choice) => simplify(choice.type === 'null' ? { type: 'null' } : choice))
      return simple.length === 1 ? { ...simple[0], ...described } : { oneOf: simple, ...described }
    }
    const allowed = (values as unknown[] | undefined)?.filter((one) => one !== null)
    const sample = allowed?.[0] ?? value
    const kind = type ?? (properties ? 'object' : items ? 'array' : sample === undefined ? undefined : typeof sample)
    const members = Object.entries((properties ?? {}) as Record<string, Json>)
    return {
      type: kind,
      enum: allowed,
      const: value,
      items: kind === 'array' && items ? simplify(items as Json) : undefined,
      ...(kind === 'object' && {
        properties: Object.fromEntries(members.map(([name, member]) => [name, simplify(member)])),
        required: (required as string[] | undefined)?.filter((name) => members.some(([known]) => known === name)),
        additionalProperties: typeof additionalProperties === 'boolean' ? additionalProperties : undefined,
      }),
      ...described,
    }
  }
  // An option that the engine refuses ends the whole run, where a plain throw inside parallel() would only give null.
  const agent: StartAgent = (prompt, given = {}) => {
    const { agentType = 'general-purpose', model, effort, label, phase, schema, isolation } = given
    const name = Object.hasOwn(agentTypes, String(agentType)) ? agentTypes[String(agentType)] : undefined
    const mark = name || model || effort ? `${lead}${JSON.stringify({ agent: name, model, effort })}\n` : ''
    const options = {
      label: label ?? prompt.split('\n')[0]?.slice(0, 48),
      phase,
      schema: schema ? simplify(schema as Json) : undefined,
      isolation,
      ...(name === undefined && { agentType }),
    }
    return start(mark + prompt, JSON.parse(JSON.stringify(options)) as Json)
  }
  return { agent, args: input, budget: { total: null, spent: () => 0, remaining: () => Number.POSITIVE_INFINITY } }
}

/** A script's body as DSH's engine runs it. Its lines keep their numbers. */
export function wrap(body: string): string {
  return `return await (async ({ agent, args, budget }) => {{${body}\n}})((${guest.toString()})(agent, args))`
}
