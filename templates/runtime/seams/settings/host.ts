import type { Context } from '@deepseek-ai/cordis'
import type { Port } from '../../host/port.ts'
import { type Adapter, pickAdapter } from '../../line.ts'
import register from './register.ts'
import volatile from './volatile.ts'

/** Where DSH keeps the plugin's saved settings. */
export interface Section {
  /** The name by which writes address it. */
  name: string
  beforeWrite?(): Promise<void>
}

export interface SettingsModel extends Adapter<Context> {
  attach(port: Port, namespace: string): Promise<Section>
}

/** Joins the fields to DSH's settings. */
export function attach(port: Port, namespace: string): Promise<Section> {
  return pickAdapter(port, 'its settings service', port.ctx, [register, volatile]).attach(port, namespace)
}
