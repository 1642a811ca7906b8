// DSH's credential store holds strings under names that are shaped like variables. It is a file in DSH's home that only
// its owner can read. From 0.2.1, the headless profile turns it off, and takes credentials from the environment alone.
import { setTimeout as sleep } from 'node:timers/promises'
import type {} from '@deepseek-ai/cordis-plugin-loader'
import type { Port } from '../host/port.ts'

// The packages that we check against do not include the store's.
interface Store {
  resolve(name: string): Promise<{ value: string; source: string } | undefined>
  set(name: string, value: string): Promise<void>
  unset(name: string): Promise<void>
}

declare module '@deepseek-ai/cordis' {
  interface Events {
    'credentials/updated'(name: string): void
    /** The same event, from 0.1.2. */
    'credentials/reference-updated'(name: string): void
  }
}

/** How long the plugin waits for a store that the profile lists, and that may have failed. */
const STORE_WAIT_MS = 10_000

export const NO_STORE =
  "this profile has DSH's credential store turned off; to turn it on, add `- {id: credentials, disabled: false}` to the profile's cordis.patch.yml"

/**
 * The name under which the store keeps one of this plugin's secrets. The port's name keeps it apart from DSH's own keys.
 * A variable of this name works too, and the word SECRET makes DSH hide that from the model's shell.
 */
export function storedName(port: Port, name: string): string {
  return `SECRET_${port.name}__${name}`.toUpperCase().replaceAll(/\W/g, '_')
}

/** Whether this profile can keep a secret. */
export async function hasStore(port: Port): Promise<boolean> {
  return (await storeOf(port)) !== undefined
}

/** Gives the saved secret, or else the variable of its stored name, or else undefined. */
export async function getSecret(port: Port, name: string): Promise<string | undefined> {
  return (await findSecret(port, name))?.value
}

/** The same, and which of the two it is. */
export async function findSecret(port: Port, name: string): Promise<{ value: string; saved: boolean } | undefined> {
  const stored = storedName(port, name)
  const found = await (await storeOf(port))?.resolve(stored)
  // The store's other sources are env, project-env and user-env.
  if (found) return { value: found.value, saved: !found.source.endsWith('env') }
  const value = process.env[stored]
  return value ? { value, saved: false } : undefined
}

/** Saves a secret, which must not be empty. Throws NO_STORE if there is nowhere to keep it. */
export async function setSecret(port: Port, name: string, value: string): Promise<void> {
  await (await requireStore(port)).set(storedName(port, name), value)
}

/** Removes a secret, if it is saved. Throws NO_STORE if the store is out of reach, as the secret may still be in it. */
export async function removeSecret(port: Port, name: string): Promise<void> {
  await (await requireStore(port)).unset(storedName(port, name))
}

/** Calls back when a secret is saved or removed, by this DSH or by another one with the same home. */
export function onSecretChange(port: Port, name: string, listener: () => void): void {
  const notify = (changed: string): void => {
    if (changed === storedName(port, name)) listener()
  }
  port.ctx.on('credentials/updated', notify)
  port.ctx.on('credentials/reference-updated', notify)
}

async function requireStore(port: Port): Promise<Store> {
  const store = await storeOf(port)
  if (store === undefined) throw new Error(NO_STORE)
  return store
}

/** DSH starts its rows concurrently, so the store may be on its way. */
async function storeOf({ ctx }: Port): Promise<Store | undefined> {
  const current = (): Store | undefined => ctx.get('credentials') as Store | undefined
  const isListed = (): boolean =>
    [...(ctx.get('loader')?.entries() ?? [])].some((row) => row.options.id === 'credentials' && !row.disabled)
  if (current() !== undefined || !isListed()) return current()
  const arrival = Promise.withResolvers<void>()
  const stop = ctx.on('internal/service', () => current() && arrival.resolve(), { global: true })
  await Promise.race([arrival.promise, sleep(STORE_WAIT_MS, undefined, { ref: false })])
  stop()
  return current()
}
