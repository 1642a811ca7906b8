import type { Variables } from '../environment.ts'
import { isHiddenVariable } from '../hidden.ts'

/** What a hook's process would see, for a hook that DSH does not start: the user's variables, and then its own. */
export function wholeEnvironment(own: Variables): Variables {
  const inherited = Object.entries(process.env).filter(([name]) => !isHiddenVariable(name))
  return { ...(Object.fromEntries(inherited) as Variables), ...own }
}
