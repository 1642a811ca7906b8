import type { ActionRowState } from '../../../channel.ts'
import { addActionRow } from '../../config/card-rows.ts'
import type { Port } from '../../port.ts'
import type { Control } from './control.ts'

const BUTTONS = {
  login: { en: 'Log in', zh: '登录' },
  cancel: { en: 'Cancel', zh: '取消' },
  logout: { en: 'Log out', zh: '退出登录' },
  reconnect: { en: 'Reconnect', zh: '重新连接' },
}

/** Adds a server's row to the settings card. */
export function addRowFor(port: Port, control: Control): void {
  const { name } = control.link.server
  addActionRow(port, `mcp-${name}`, {
    label: { en: `MCP server ${name}`, zh: `MCP 服务器 ${name}` },
    state: () => ({
      ...summaryOf(control),
      buttons: buttonsOf(control).map((button) => ({ name: button, label: BUTTONS[button] })),
    }),
    async press(button) {
      if (button === 'login') return (await control.logIn()).page
      if (button === 'cancel') control.cancelLogin()
      if (button === 'logout') await control.logOut()
      if (button === 'reconnect') await control.link.start()
      return undefined
    },
  })
}

function summaryOf({ state, account, failure, isLoggingIn, waitsForLogin }: Control): Omit<ActionRowState, 'buttons'> {
  if (isLoggingIn) return { text: { en: 'Waiting for the login in your browser', zh: '正在等待浏览器中的登录' } }
  if (failure) return { problem: true, text: { en: `The login failed: ${failure}`, zh: `登录失败：${failure}` } }
  if (waitsForLogin) return { problem: true, text: { en: 'Off until you log in', zh: '登录后才可使用' } }
  if (state.state === 'off')
    return { problem: true, text: { en: `Off: ${state.reason}`, zh: `已关闭：${state.reason}` } }
  if (state.state === 'starting') return { text: { en: 'Connecting', zh: '正在连接' } }
  return { text: account?.loggedIn ? { en: 'On, logged in', zh: '已开启，已登录' } : { en: 'On', zh: '已开启' } }
}

function buttonsOf({ state, account, isLoggingIn, waitsForLogin }: Control): (keyof typeof BUTTONS)[] {
  if (isLoggingIn) return ['cancel']
  const buttons: (keyof typeof BUTTONS)[] = state.state === 'off' && !waitsForLogin ? ['reconnect'] : []
  if (account && (!account.loggedIn || waitsForLogin)) buttons.push('login')
  if (account?.loggedIn) buttons.push('logout')
  return buttons
}
