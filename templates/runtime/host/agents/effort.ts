/** The efforts that source hosts and providers name, lowest first. */
const SCALE = ['off', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max']

/** The effort that a model offers nearest to the wanted one; of two, the higher. DSH refuses any that is not offered. */
export function nearestEffort(wanted: string, offered: readonly string[]): string | undefined {
  const distance = (effort: string): number => Math.abs(SCALE.indexOf(effort) - SCALE.indexOf(wanted))
  // A little thinking is nearer to some than to none.
  const choices = SCALE.filter((effort) => offered.includes(effort) && (effort !== 'off' || wanted === 'off'))
  return choices.reverse().sort((a, b) => distance(a) - distance(b))[0]
}
