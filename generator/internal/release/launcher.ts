#!/usr/bin/env node
// The `gen` command of the npm package. It starts the binary in this platform's package.
import { spawnSync } from 'node:child_process'
import { accessSync, constants } from 'node:fs'
import { createRequire } from 'node:module'
import { constants as system } from 'node:os'
import { dirname, join } from 'node:path'

interface Manifest {
  name: string
  version: string
  optionalDependencies?: Record<string, string>
}

/** The exit code with which gen says that the environment failed. */
const EXIT_ENVIRONMENT = 3
/** Shells report an end by a signal as this plus the signal's number. */
const EXIT_SIGNAL = 128

const require = createRequire(import.meta.url)

function fail(problem: string, mend: string): never {
  console.error(`gen: ${problem}\n  = ${mend}`)
  process.exit(EXIT_ENVIRONMENT)
}

function findBinary(): string {
  const own: Manifest = require('./package.json')
  const platform = `${process.platform}-${process.arch}`
  const name = `${own.name}-${platform}`
  if (!own.optionalDependencies?.[name]) {
    fail(`${own.name} ${own.version} has no binary for ${platform}`, 'build one in a clone: go install ./cmd/gen')
  }
  const reinstall = `install ${own.name} again without --omit=optional; from a release's files, install both tarballs`
  let manifest: string
  try {
    manifest = require.resolve(`${name}/package.json`)
  } catch {
    fail(`the package ${name}, which holds the binary, is not installed`, reinstall)
  }
  const { version }: Manifest = require(manifest)
  if (version !== own.version) fail(`${name} is at ${version}, but ${own.name} is at ${own.version}`, reinstall)

  const binary = join(dirname(manifest), 'bin', process.platform === 'win32' ? 'gen.exe' : 'gen')
  try {
    accessSync(binary, constants.X_OK)
  } catch {
    fail(`${binary} is missing, or may not be run`, reinstall)
  }
  return binary
}

function runAsChild(binary: string, args: string[]): void {
  // Ctrl-C reaches gen too. Outliving it keeps the prompt from returning while gen still cleans up.
  process.on('SIGINT', () => {})
  const { error, signal, status } = spawnSync(binary, args, { stdio: 'inherit' })
  if (error) fail(`${binary} does not start: ${error.message}`, 'install gen again')
  process.exitCode = signal ? EXIT_SIGNAL + system.signals[signal] : (status ?? EXIT_ENVIRONMENT)
}

const binary = findBinary()
const args = process.argv.slice(2)
// In Node's place, gen gets every signal itself. Windows cannot replace a process, nor can Node before 22.15.
if (process.platform !== 'win32' && process.execve) process.execve(binary, [binary, ...args], process.env)
else runAsChild(binary, args)
