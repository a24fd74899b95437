import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import { MOVE_TOKEN } from '@shared/calls'
import type { Cell } from '@shared/geometry/grid'
import { send } from '../api/bridge'
import { useView } from '../api/use-view'
import { useResolver } from './resolver-store'
import { useScreen } from './screen-store'

/** Whom the GM is looking at, and what a click on someone means. */
export const useSelection = defineStore('selection', () => {
  const resolver = useResolver()
  const screen = useScreen()
  const fight = useView('fight.view')
  const chosen = ref<string | null>(null)
  /** Several at once, for whom one action then serves. */
  const group = ref<string[]>([])
  /** The GM has just clicked or moved them in a battle, so a click on an opponent is an attack. */
  const isPoised = ref(false)

  const acting = computed(() => (screen.workspace === 'battle' && fight.value?.acting) || null)

  /** The turn has passed on since they were clicked or moved. */
  let isOvertaken = false

  function select(id: string | null): void {
    chosen.value = id
    isPoised.value = isOvertaken = false
    if (id) group.value = []
  }

  /** A click with Shift or Ctrl adds someone to the selection, or takes them out. */
  function toggle(id: string): void {
    const ids = new Set([...group.value, ...(chosen.value ? [chosen.value] : [])])
    if (!ids.delete(id)) ids.add(id)
    group.value = ids.size > 1 ? [...ids] : []
    select(ids.size === 1 ? ([...ids][0] ?? null) : null)
  }

  /** Someone who is moved stays in hand, whoever's turn comes next: move, then attack. */
  function poise(id: string): void {
    chosen.value = id
    isPoised.value = true
  }

  /** A move that was only declared, or was halted, leads to no attack. */
  async function afterMove(id: string, to: Cell): Promise<void> {
    poise(id)
    const rest = await send('map.route', { id, to })
    if (rest?.cells.length && chosen.value === id) select(null)
  }

  watch(acting, () => {
    if (isPoised.value) isOvertaken = true
    else if (screen.workspace === 'battle') select(null)
  })
  watch(
    () => resolver.applied,
    (call) => {
      if (call?.id === MOVE_TOKEN && call.actor)
        void afterMove(call.actor, call.answers?.to as Cell)
      else select(isPoised.value && isOvertaken ? null : chosen.value)
    },
  )

  // Whoever acts is in view afterwards, with whatever their action left on the table.
  watch(
    () => resolver.view && resolver.call?.actor,
    (actor) => actor && (chosen.value = actor),
  )

  /** A click on a card, a token or a name: attacker, then target. */
  async function click(id: string): Promise<void> {
    if (resolver.pickCharacter(id)) return
    group.value = []
    // A stray click must not swap a half-made spell, say, for an attack.
    const actor = isPoised.value && !resolver.view && chosen.value
    if (!actor) isOvertaken = false
    chosen.value = actor || id
    isPoised.value = screen.workspace === 'battle'
    if (!actor) return
    const attack = await send('fight.engage', { actor, target: id })
    if (!attack) return void (chosen.value = id)
    isPoised.value = false
    await resolver.start(attack)
  }

  return {
    /** The one chosen, or else whoever's turn it is. */
    id: computed(() => chosen.value ?? acting.value),
    chosen,
    group,
    /** All who are selected, be they one or many. */
    ids: computed(() =>
      group.value.length > 0 ? group.value : [chosen.value ?? acting.value ?? []].flat(),
    ),
    onClick: (id: string, { shiftKey, ctrlKey, metaKey }: MouseEvent) =>
      shiftKey || ctrlKey || metaKey ? toggle(id) : click(id),
    isPoised,
    select,
    poise,
    click,
  }
})
