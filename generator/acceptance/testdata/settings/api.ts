export interface Api {
  double(request: { number: number }): number
  refuse(): void
}
