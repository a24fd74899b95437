import { ipcMain } from 'electron'
import type { IpcMainEvent, IpcMainInvokeEvent } from 'electron'
import { isCampaignRequest, isView, validated } from '@main/campaign/campaign'
import { failure, outcomeOf } from '@main/host/outcome'
import { shellRequests } from '@shared/contract'
import type { Outcome } from '@shared/contract/bridge'
import { refuse } from '@shared/refusal'
import type { Shell } from './core/shell'
import { services } from './requests'

/** These mean the same whichever campaign is open. Any other reaches only the one it was made in. */
const UNBOUND = /^(app\.|backups\.|trouble\.(dismiss|workOnCopy)$|import\.(choose|cancel)$)/

/** The shell's own requests that store something at once. */
const STORES = /^(picture\.keepTiles|display\.show)$/

const STALE: Outcome = { ok: false, message: 'That campaign has been closed.', isStale: true }

/** Must be called before any `await`, after which the frame may be gone. */
function requireGm(shell: Shell, { senderFrame }: IpcMainEvent | IpcMainInvokeEvent): void {
  const isGm = senderFrame !== null && senderFrame === shell.window?.webContents.mainFrame
  if (!isGm || senderFrame.origin !== 'app://gm') refuse('Only the GM’s window may ask that.')
}

function answerRequests(shell: Shell): void {
  const handlers = services(shell)
  const answer = (name: string, input: unknown): unknown => {
    if (isCampaignRequest(name)) return shell.host.request(name, input)
    if (!Object.hasOwn(shellRequests, name)) refuse(`There is no request called “${name}”.`)
    const known = name as keyof typeof shellRequests
    return handlers[known](validated<unknown>(shellRequests[known].schema, input) as never)
  }
  ipcMain.handle('gm:request', async (event, opening, name, input): Promise<Outcome> => {
    const isStale = (): boolean => !UNBOUND.test(name) && !shell.session.isCurrent(opening)
    const sender = outcomeOf(() => requireGm(shell, event))
    if (!sender.ok) return sender
    const reply = async (): Promise<Outcome> =>
      isStale() ? STALE : { ok: true, value: await answer(String(name), input) }
    const stores = isCampaignRequest(name) ? !isView(name) : STORES.test(name)
    try {
      if (UNBOUND.test(name) || isStale()) return await reply()
      return await shell.host.lender.when(stores ? 'writing' : 'reading', reply)
    } catch (error) {
      return isStale() ? STALE : failure(error)
    }
  })
}

/** The window names the views that it shows, and is sent each again when it changes. */
function answerWatches(shell: Shell): void {
  ipcMain.handle('gm:watch', async (event, opening, key, name, input): Promise<Outcome> => {
    try {
      requireGm(shell, event)
      return await shell.whenReadable(() =>
        shell.session.isCurrent(opening)
          ? shell.host.watch(Number(key), String(name), input)
          : STALE,
      )
    } catch (error) {
      return failure(error)
    }
  })
  ipcMain.on('gm:unwatch', (event, key: unknown) =>
    outcomeOf(() => {
      requireGm(shell, event)
      // After any watch that is waiting, lest it outlive this.
      void shell.whenReadable(() => shell.session.current?.unwatch(Number(key)))
    }),
  )
}

export function listenToGm(shell: Shell): void {
  answerRequests(shell)
  answerWatches(shell)
}
