// Drives one Chromium page for the harness: a JSON call on each line of stdin, its answer on a line of stdout.
import { createRequire } from 'node:module'
import { createInterface } from 'node:readline'
import type * as Playwright from 'playwright-core'
import { answer, type Call, type Methods } from './answer.ts'

interface Config {
  /** A file beside the node_modules that holds playwright-core. */
  anchor: string
  chromium: string
  locale: string
  dark: boolean
  width: number
  height: number
}

interface Params {
  selector: string
  text: string
  timeout: number
}

const config = JSON.parse(process.argv[2] ?? '') as Config
const { chromium } = createRequire(config.anchor)('playwright-core') as typeof Playwright

const browser = await chromium.launch({
  executablePath: config.chromium,
  // The page needs nothing but DSH, so no other name resolves.
  args: [
    '--disable-gpu',
    '--disable-software-rasterizer',
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    '--no-proxy-server',
  ],
})
const page = await browser.newPage({
  locale: config.locale,
  colorScheme: config.dark ? 'dark' : 'light',
  // Without a GPU, the app's animations keep a core busy.
  reducedMotion: 'reduce',
  viewport: { width: config.width, height: config.height },
})

// Spinners, and blurring what lies behind a dialog, are most of the drawing, and change no layout.
await page.addInitScript(`{
  const sheet = new CSSStyleSheet()
  sheet.replaceSync('*, ::before, ::after { backdrop-filter: none !important; transition-duration: 0s !important;' +
    'animation-duration: 0s !important; animation-iteration-count: 1 !important }')
  document.adoptedStyleSheets = [sheet]
}`)

const errors = { page: [] as string[], console: [] as string[] }
page.on('pageerror', (error) => errors.page.push(error.message))
page.on('console', (message) => {
  if (message.type() === 'error') errors.console.push(message.text())
})

const first = (selector: string): Playwright.Locator => page.locator(selector).filter({ visible: true }).first()

const methods: Methods<Params> = {
  ready: () => undefined,
  goto: async ({ text, timeout }) => {
    await page.goto(text, { timeout })
  },
  click: ({ selector, timeout }) => first(selector).click({ timeout }),
  fill: ({ selector, text, timeout }) => first(selector).fill(text, { timeout }),
  choose: ({ selector, text, timeout }) => first(selector).selectOption(text, { timeout }),
  type: ({ text }) => page.keyboard.type(text),
  press: ({ text }) => page.keyboard.press(text),
  waitFor: ({ selector, timeout }) => first(selector).waitFor({ timeout }),
  waitGone: ({ selector, timeout }) => first(selector).waitFor({ state: 'detached', timeout }),
  waitUntil: async ({ text, timeout }) => {
    await page.waitForFunction(text, undefined, { timeout })
  },
  text: ({ selector, timeout }) => first(selector).innerText({ timeout }),
  texts: ({ selector }) => page.locator(selector).filter({ visible: true }).allInnerTexts(),
  evaluate: ({ text }) => page.evaluate(text),
  screenshot: async ({ text, timeout }) => {
    await page.screenshot({ path: text, timeout, animations: 'disabled' })
  },
  resize: ({ text }) => page.setViewportSize(JSON.parse(text) as Playwright.ViewportSize),
  errors: () => errors,
}

// Stdin ends when the harness is done or has died; either way the browser goes.
for await (const line of createInterface({ input: process.stdin })) {
  process.stdout.write(`${JSON.stringify(await answer(methods, JSON.parse(line) as Call<Params>))}\n`)
}
await browser.close()
