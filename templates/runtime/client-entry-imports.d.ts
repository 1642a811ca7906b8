// What the bundler provides to the client half's entry.

declare module 'dshgen:data' {
  const data: import('./data.gen.ts').ClientData
  export default data
}

declare module 'dshgen:entry' {
  export const apply: import('./client/plugin.ts').Mount
}
