// Reads the files that sr-screener's scripts and its user write.

import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

/** An entry of the index that build_workflow.py writes. */
export interface Job {
  /** The role, what it screens, and the revision of the review: `A:b001@4f2c…`. */
  label: string
  prompt_file: string
  /** Empty for the session's model. */
  model?: string
}

export function readJson(file: string): unknown {
  try {
    // TextDecoder drops a byte order mark.
    return JSON.parse(new TextDecoder().decode(readFileSync(file)))
  } catch (error) {
    throw new Error(`${file} cannot be read as JSON: ${(error as Error).message}`)
  }
}

export function readObject(file: string): Record<string, unknown> {
  const value = readJson(file)
  if (typeof value !== 'object' || value === null || Array.isArray(value))
    throw new Error(`${file} is not a JSON object`)
  return value as Record<string, unknown>
}

export function readJobs(folder: string): Job[] {
  const file = join(folder, 'index.json')
  const mend = `run build_workflow.py with --emit-prompts ${folder}`
  if (!existsSync(file)) throw new Error(`there is no ${file}; ${mend}`)
  const jobs = readJson(file)
  const isJob = (job: Partial<Job> | null): boolean =>
    typeof job?.label === 'string' && typeof job.prompt_file === 'string'
  if (!Array.isArray(jobs) || !jobs.every(isJob)) throw new Error(`${file} is not a list of prompts; ${mend}`)
  return jobs
}
