import { dirname, isAbsolute, join, resolve, sep } from 'node:path'
import { realPath } from '../host/paths.ts'

/**
 * The absolute paths that a tool's path may mean: one, unless `..` follows a symbolic link. Earlier releases then drop
 * the link's name, while DSH 0.2.1 goes to the parent of the link's target, as the system does. Only an asynchronous
 * call tells which, so a guard checks both.
 */
export function possiblePaths(workingDirectory: string, path: string): string[] {
  const names = path.split(sep === '/' ? '/' : /[\\/]/)
  const written = resolve(workingDirectory, path)
  if (!names.includes('..')) return [written]
  const readings = [written, resolve(realPath(workingDirectory), path)]
  // Windows always drops the link's name, so it has only one reading.
  if (sep === '/') {
    const step = (folder: string, name: string): string =>
      name === '..' ? dirname(realPath(folder)) : join(folder, name)
    readings.push(names.reduce(step, isAbsolute(path) ? sep : workingDirectory))
  }
  const files = readings.map(realPath)
  return readings.filter((_, i) => files.indexOf(files[i] as string) === i)
}
