import { computed, shallowRef, toValue, watch } from 'vue'
import type { ComputedRef, MaybeRefOrGetter, ShallowRef } from 'vue'
import type { CampaignRequestName, Input, Reply } from '@shared/contract'
import type { Outcome } from '@shared/contract/bridge'
import { WIRES } from '@shared/map/wire'
import { bridge, onNotice } from './bridge'
import { complain } from './messages'
import { reusing } from './reusing'

interface Watched {
  number: number
  reply: ShallowRef<unknown>
  users: number
}

/** By request and input, so that components that show the same view share one watch. */
const watched = new Map<string, Watched>()
let lastNumber = 0

function receive(number: number, outcome: Outcome): void {
  const view = [...watched.values()].find((each) => each.number === number)
  if (!view) return
  if (outcome.ok && outcome.wire) view.reply.value = WIRES[outcome.wire].unpack(outcome.value)
  else if (outcome.ok) view.reply.value = reusing(view.reply.value, outcome.value)
  else if (!outcome.isStale) complain(outcome.message)
}

onNotice('views', (views) => views.forEach(([number, outcome]) => receive(number, outcome)))

function acquire(key: string): Watched {
  let view = watched.get(key)
  if (!view) {
    const number = ++lastNumber
    watched.set(key, (view = { number, reply: shallowRef(), users: 0 }))
    const [name, input] = JSON.parse(key) as [string, unknown]
    void bridge.watch(number, name, input).then((outcome) => receive(number, outcome))
  }
  view.users++
  return view
}

function release(key: string, view: Watched): void {
  if (--view.users > 0) return
  watched.delete(key)
  bridge.unwatch(view.number)
}

/**
 * A view of the campaign that keeps itself up to date. It is undefined until first answered and
 * while the input is null. When the input changes, the old reply stays until the new one comes.
 */
export function useView<Name extends CampaignRequestName>(
  name: Name,
  input?: MaybeRefOrGetter<Input<Name> | null>,
): ComputedRef<Reply<Name> | undefined> {
  const current = shallowRef<Watched>()
  watch(
    () => (toValue(input) === null ? null : JSON.stringify([name, toValue(input) ?? {}])),
    (key, _before, onCleanup) => {
      const view = (current.value = key === null ? undefined : acquire(key))
      if (key !== null && view) onCleanup(() => release(key, view))
    },
    { immediate: true },
  )
  return computed<Reply<Name> | undefined>((before) => {
    if (!current.value) return undefined
    const reply = current.value.reply.value as Reply<Name> | undefined
    return reply === undefined ? before : reply
  })
}
