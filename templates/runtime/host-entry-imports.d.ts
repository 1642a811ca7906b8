// What the bundler provides to the host half's entry.

declare module 'dshgen:entry' {
  export const apply: Parameters<typeof import('./host/features/authored.ts').authored>[0]
}
