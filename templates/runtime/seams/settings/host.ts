import type { Context } from '@deepseek-ai/cordis'
import type { Port } from '../../host/port.ts'
import { type Adapter, pickAdapter } from '../../line.ts'
import register from './register.ts'
import volatile from './volatile.ts'

export interface SettingsModel extends Adapter<Context> {
  attach(port: Port, namespace: string): string
}

/** Joins the live fields to DSH's settings. Returns the name by which writes address them. */
export function attach(port: Port, namespace: string): string {
  return pickAdapter(port, 'its settings service', port.ctx, [register, volatile]).attach(port, namespace)
}
