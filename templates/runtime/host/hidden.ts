/** Whether DSH keeps a variable from the processes that it starts, and so from the model. */
export function isHiddenVariable(name: string): boolean {
  return /KEY|PASSWORD|SECRET|TOKEN|^DSH_/i.test(name)
}
