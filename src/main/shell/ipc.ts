import { ipcMain } from 'electron'
import type { IpcMainEvent, IpcMainInvokeEvent } from 'electron'
import { isCampaignRequest, validated } from '@main/campaign/campaign'
import type { CampaignTable } from '@main/campaign/core/campaign-table'
import { Watches } from '@main/campaign/core/watches'
import { FileTrouble } from '@main/storage/trouble'
import { shellRequests } from '@shared/contract'
import type { CampaignRequestName } from '@shared/contract'
import type { Notices, Outcome } from '@shared/contract/bridge'
import { messageOf, Refusal, refuse } from '@shared/refusal'
import type { Desk } from './desk'
import { services } from './requests'

/** These take longer than a frame to work out, so the rest of the screen does not wait for them. */
const SLOW_VIEWS = new Set<unknown>([
  'road.forecast',
  'action.outlook',
] satisfies CampaignRequestName[])

function failure(error: unknown): Outcome {
  if (error instanceof Refusal) return { ok: false, message: error.message }
  console.error(error)
  return { ok: false, message: `That did not work, and nothing was changed: ${messageOf(error)}` }
}

function outcomeOf(work: () => unknown): Outcome {
  try {
    return { ok: true, value: work() }
  } catch (error) {
    return failure(error)
  }
}

/** Must be called before any `await`, after which the frame may be gone. */
function requireGm(desk: Desk, { senderFrame }: IpcMainEvent | IpcMainInvokeEvent): void {
  const isGm = senderFrame !== null && senderFrame === desk.window?.webContents.mainFrame
  if (!isGm || senderFrame.origin !== 'app://gm') refuse('Only the GM’s window may ask that.')
}

function answerRequests(desk: Desk): void {
  const handlers = services(desk)
  const answer = (name: string, input: unknown): unknown => {
    if (isCampaignRequest(name)) return desk.campaign.dispatch(name, input)
    if (!Object.hasOwn(shellRequests, name)) refuse(`There is no request called “${name}”.`)
    const known = name as keyof typeof shellRequests
    return handlers[known](validated<unknown>(name, shellRequests[known].schema, input) as never)
  }
  ipcMain.handle(
    'gm:request',
    async (event, _opening, name: unknown, input: unknown): Promise<Outcome> => {
      try {
        requireGm(desk, event)
        return { ok: true, value: await answer(String(name), input) }
      } catch (error) {
        const path = desk.current?.dispatcher.store.path
        if (path && error instanceof FileTrouble && isCampaignRequest(String(name)))
          desk.report(path, error)
        return failure(error)
      }
    },
  )
}

/** The window names the views that it shows, and is sent each again when it changes. */
function answerWatches(desk: Desk): void {
  let watches: Watches<number> | undefined
  const fresh: Notices['views'] = []
  const sendFresh = (): void => {
    if (fresh.length > 0) desk.tell('views', fresh.splice(0))
  }
  const forgetAll = (): void => {
    watches?.close()
    watches = undefined
  }
  desk.on('closing', forgetAll)

  ipcMain.handle(
    'gm:watch',
    (event, _opening, key: unknown, name: unknown, input: unknown): Outcome => {
      try {
        requireGm(desk, event)
        const { campaign } = desk
        if (!watches) event.sender.once('did-navigate', forgetAll)
        watches ??= new Watches(campaign.dispatcher, sendFresh)
        const look = (table: CampaignTable): void => {
          fresh.push([Number(key), outcomeOf(() => campaign.dispatch(String(name), input, table))])
        }
        watches.add(Number(key), look, { canWait: SLOW_VIEWS.has(name) })
        return fresh.pop()?.[1] ?? { ok: true, value: undefined }
      } catch (error) {
        return failure(error)
      }
    },
  )
  ipcMain.on('gm:unwatch', (event, key: unknown) =>
    outcomeOf(() => {
      requireGm(desk, event)
      watches?.remove(Number(key))
    }),
  )
}

export function listenToGm(desk: Desk): void {
  answerRequests(desk)
  answerWatches(desk)
}
