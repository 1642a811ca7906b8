/** The error of an adapter that finds its seam missing. */
export function wrongLine(port: { name: string; dsh: string }, seam: string): Error {
  return new Error(
    `this package was built for DSH ${port.dsh}, and the running DSH differs in ${seam}; ` +
      `rebuild it with: gen build ${port.name} --dsh local`,
  )
}
