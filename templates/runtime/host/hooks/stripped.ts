import type { Variables } from '../environment.ts'

/** The names that DSH keeps from the processes that it starts. */
const STRIPPED = /KEY|PASSWORD|SECRET|TOKEN|^DSH_/i

/** What a hook's process would see, for a hook that DSH does not start: the user's variables, and then its own. */
export function wholeEnvironment(own: Variables): Variables {
  const inherited = Object.entries(process.env).filter(([name]) => !STRIPPED.test(name))
  return { ...(Object.fromEntries(inherited) as Variables), ...own }
}
