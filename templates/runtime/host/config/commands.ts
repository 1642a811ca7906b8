import type { Agent } from '@deepseek-ai/dsh-agent'
import type { CommandResult } from '@deepseek-ai/dsh-commands'
import { type CardCalls, cardReceiver } from '../../channel.ts'
import { type Field, inLanguage, type Value } from '../../field.ts'
import { reasonOf } from '../ledger.ts'
import type { Port } from '../port.ts'
import { addCommand } from '../register.ts'
import { optional } from '../report.ts'
import { serveAs } from '../serve.ts'
import type { Caveat, Config } from './settings.ts'

export type Save = (field: Field, value: Value) => Promise<void>

const en = {
  description: (label: string) => `Turn on or off: ${label}`,
  state: (label: string, on: boolean) => `${label}: ${on ? 'on' : 'off'}`,
  withCaveat: (state: string, caveat: string) => `${state}.\n${caveat}`,
  unchanged: (label: string, reason: string) => `${label}: not changed, because ${reason}`,
  usage: (command: string) => `Usage: /${command} on | off | status`,
}

const zh: typeof en = {
  description: (label) => `开启或关闭：${label}`,
  state: (label, on) => `${label}：${on ? '已开启' : '已关闭'}`,
  withCaveat: (state, caveat) => `${state}。\n${caveat}`,
  unchanged: (label, reason) => `${label}：未更改，原因：${reason}`,
  usage: (command) => `用法：/${command} on | off | status`,
}

/** Adds a sentence to what a setting's command answers while the setting is on, such as why it has no effect. */
export function addCaveat(port: Port, name: keyof Config, caveat: Caveat): void {
  port.ctx.effect(() => {
    port.settings.caveats.set(name, caveat)
    return () => port.settings.caveats.delete(name)
  })
}

/** Adds the fields' commands. They are in English until a page names another language. */
export function addSwitchCommands(port: Port, save: Save): void {
  if (port.settings.fields.every((field) => field.command === undefined)) return
  optional(port, 'the commands that change settings were not added', ['commands'], (scoped) => {
    let current = 'en'
    const addAll = () => port.settings.fields.map((field) => addSwitch(scoped, field, current, save))
    let undos = addAll()
    serveAs<CardCalls>(scoped, cardReceiver(port.package), {
      useLanguage(language) {
        if (language === current) return
        current = String(language)
        for (const undo of undos) undo()
        undos = addAll()
      },
    })
  })
}

function addSwitch(port: Port, field: Field, language: string, save: Save): () => void {
  const { name, command } = field
  if (command === undefined) return () => {}
  const words = language.startsWith('zh') ? zh : en
  const label = inLanguage(field.label ?? { en: name }, language)

  async function run(input: string, agent: Agent): Promise<CommandResult> {
    const word = input.toLowerCase() || 'status'
    if (word === 'on' || word === 'off') {
      try {
        await save(field, word === 'on')
      } catch (error) {
        return { kind: 'error', text: words.unchanged(label, reasonOf(error)) }
      }
    } else if (word !== 'status') {
      return { kind: 'error', text: words.usage(String(command)) }
    }
    const on = port.settings.values[name] === true
    const state = words.state(label, on)
    const caveat = on ? port.settings.caveats.get(name)?.(agent) : undefined
    return { kind: 'success', text: caveat ? words.withCaveat(state, inLanguage(caveat, language)) : state }
  }

  return addCommand(port, { name: command, description: words.description(label), hint: 'on | off | status', run })
}
