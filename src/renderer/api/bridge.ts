import { onScopeDispose } from 'vue'
import type { Input, Reply, RequestName } from '@shared/contract'
import type { GmBridge, MenuCommand, Notices } from '@shared/contract/bridge'
import { hashesIn } from '@shared/map/pictures'
import { messageOf, Refusal } from '@shared/refusal'
import { complain } from './messages'

export const bridge = (window as unknown as { bothy: GmBridge }).bothy

/** The input can be left out when a request needs none. */
export type InputArgument<Name extends RequestName> =
  Record<never, never> extends Input<Name> ? [input?: Input<Name>] : [input: Input<Name>]

/** Vue's proxies cannot cross to the main process, however deep they lie. */
function plain(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return value
  if (Array.isArray(value)) return value.map(plain)
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, plain(each)]))
}

class StaleRequest extends Refusal {}

function report(error: unknown): void {
  if (!(error instanceof StaleRequest)) complain(messageOf(error))
}

/** Asks the main process. A refusal is thrown, for the caller to show in its place. */
export async function ask<Name extends RequestName>(
  name: Name,
  ...[input]: InputArgument<Name>
): Promise<Reply<Name>> {
  const outcome = await bridge.request(name, plain(input))
  if (outcome.ok) return outcome.value as Reply<Name>
  throw new (outcome.isStale ? StaleRequest : Refusal)(outcome.message)
}

/** Asks the main process. A refusal is shown to the GM, and gives undefined. */
export const send = <Name extends RequestName>(
  name: Name,
  ...input: InputArgument<Name>
): Promise<Reply<Name> | undefined> =>
  ask(name, ...input).catch((error: unknown) => void report(error))

/** The same, for a request with no reply: true if it was done. */
export const succeeds = <Name extends RequestName>(
  name: Name,
  ...input: InputArgument<Name>
): Promise<boolean> =>
  ask(name, ...input).then(
    () => true,
    (error: unknown) => (report(error), false),
  )

const notices = new EventTarget()

const announce = (name: string, detail: unknown): void =>
  void notices.dispatchEvent(new CustomEvent(name, { detail }))

bridge.listen(announce)

/** Listens for as long as the calling component or store lives. */
export function onNotice<Name extends keyof Notices>(
  name: Name,
  listener: (content: Notices[Name]) => void,
): void {
  const hear = (event: Event): void => listener((event as CustomEvent<Notices[Name]>).detail)
  notices.addEventListener(name, hear)
  onScopeDispose(() => notices.removeEventListener(name, hear), true)
}

const savers = new Set<() => unknown>()

/**
 * For as long as the caller lives, main awaits `save` before it closes the campaign. It may give
 * any text that it still holds, whose pictures are then kept.
 */
export function beforeClose(save: () => unknown): void {
  savers.add(save)
  onScopeDispose(() => savers.delete(save), true)
}

onNotice('flush', async (flush) => {
  const unsaved = await Promise.allSettled([...savers].map(async (save) => save()))
  await ask('app.flushed', { flush, pictures: hashesIn(JSON.stringify([localStorage, unsaved])) })
})

export const onMenu = (command: MenuCommand, listener: () => void): void =>
  onNotice('menu', (chosen) => chosen === command && listener())

/** Does what choosing the menu item does. */
export const chooseMenu = (command: MenuCommand): void => announce('menu', command)
