// Reading what roles answer. Anything unclear counts against the candidate.

/** A judge passes a review only by saying "pass" and neither "fail" nor "not pass". */
export function judgement(answer: string): 'pass' | 'fail' {
  return /\bpass\b/i.test(answer) && !/fail|(?:not|n't) pass/i.test(answer) ? 'pass' : 'fail'
}

/** A checker confirms a solution only if every verdict line that it wrote says yes. */
export function solvesProblem(answer: string): 'yes' | 'no' {
  const verdicts = [...answer.replaceAll(/[*`_]/g, '').matchAll(/solves original problem\s*:\s*(\w+)/gi)]
  return verdicts.length > 0 && verdicts.every(([, word]) => word?.toLowerCase() === 'yes') ? 'yes' : 'no'
}

/** The kebab-case name on an answer's last line, if it is one that every system can store. */
export function proposedName(answer: string): string | undefined {
  const name = (answer.trim().split('\n').at(-1) ?? '')
    .replaceAll(/[`*"']/g, '')
    .trim()
    .replace(/\.md$/, '')
  const reserved = /^(?:index|con|prn|aux|nul|com\d|lpt\d)$/
  return /^[a-z0-9]+(?:-[a-z0-9]+)*$/.test(name) && name.length <= 80 && !reserved.test(name) ? name : undefined
}
