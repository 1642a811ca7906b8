/** What an error message needs to know about the package. The `port` of either half has it. */
interface Built {
  readonly name: string
  readonly dsh: string
}

/**
 * One form of a seam. Its file default-exports it, under a line such as `// @releases >=0.1.7-alpha.1 <0.2.2-rc.1`.
 * In a package whose peer range admits none of those releases, the build puts `undefined` in its place.
 */
export interface Adapter<Subject> {
  /** Looks at the running service, never at a version number. */
  fits(subject: Subject): boolean
}

/** Picks the first bundled adapter that fits. `seam` completes "the running DSH differs in". */
export function pickAdapter<Subject, Form extends Adapter<Subject>>(
  port: Built,
  seam: string,
  subject: Subject,
  adapters: readonly (Form | undefined)[],
): Form {
  const fitting = adapters.find((adapter) => adapter?.fits(subject))
  if (fitting === undefined) throw wrongLine(port, seam)
  return fitting
}

/** The error for a DSH that has no form of a seam that this package knows. */
export function wrongLine(port: Built, seam: string): Error {
  return new Error(
    `this package was built for DSH ${port.dsh}, and the running DSH differs in ${seam}; ` +
      `rebuild it with: gen build ${port.name} --dsh local`,
  )
}
