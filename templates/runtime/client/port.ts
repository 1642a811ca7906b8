/** What a port's client code knows of its package. */
export interface ClientPort {
  /** The port's short name. */
  readonly name: string
  readonly package: string
  readonly version: string
  /** The DSH release that the package was built for. */
  readonly dsh: string
  /** @internal */
  readonly hasCard?: boolean
}
