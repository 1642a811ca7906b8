import type { PostToolDecision, ToolExecutionResult } from '@deepseek-ai/dsh-tools'
import type { LiveData } from '../../data.gen.ts'
import { type Field, sameValue } from '../../field.ts'
import { findSecret, onSecretChange, storedName } from '../../seams/credentials.ts'
import type { Port } from '../port.ts'
import { addStatus, report } from '../report.ts'

/** Keeps the secret settings current, and out of what the plugin's tools tell the model. */
export async function secrets(port: Port, { serverPrefixes = [] }: LiveData): Promise<void> {
  const { ctx, settings, ledger } = port
  addStatus(port, 'settingsFrom', () => settings.sources())
  const isOwnTool = (tool: string): boolean =>
    serverPrefixes.some((prefix) => tool.startsWith(prefix)) ||
    ledger.registered.some(({ kind, name }) => kind === 'tool' && name === tool)
  ctx.on('tools/post-execute', async (call, result, next) => {
    const decision = await next()
    return isOwnTool(call.name) ? withoutSecrets(port, result, decision) : decision
  })
  for (const field of settings.secretFields) onSecretChange(port, field.name, () => void loadSecret(port, field))
  await Promise.all(settings.secretFields.map((field) => loadSecret(port, field)))
}

async function loadSecret(port: Port, { name }: Field): Promise<void> {
  try {
    const found = await findSecret(port, name)
    port.settings.adoptSecret(
      name,
      found && { value: found.value, source: found.saved ? 'user' : `$${storedName(port, name)}` },
    )
  } catch (error) {
    report(port, `the secret ${name} was not read`, error)
  }
}

/** A server may repeat the key that it was given, above all in an error. */
function withoutSecrets(port: Port, result: ToolExecutionResult, decision: PostToolDecision): PostToolDecision {
  const clean = <Json>(json: Json): Json =>
    JSON.parse(JSON.stringify(json), (_key, part) => (typeof part === 'string' ? port.settings.redact(part) : part))
  if (decision.kind === 'block') return { ...decision, feedback: clean(decision.feedback) }
  if (decision.content !== undefined) return { ...decision, content: clean(decision.content) }
  if (decision.value !== undefined) return { ...decision, value: clean(decision.value) }
  const { additionalContexts = [] } = decision
  // A program that calls the tool reads its value or its error, and not its text.
  if (!result.isError && !sameValue(clean(result.value), result.value)) {
    return { kind: 'accept', value: clean(result.value), additionalContexts }
  }
  const content = clean(result.content)
  if (sameValue(content, result.content)) return decision
  return result.isError
    ? { kind: 'block', feedback: content, additionalContexts }
    : { kind: 'accept', content, additionalContexts }
}
