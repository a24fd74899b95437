import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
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
  /** The GM has just clicked them in a battle, so a click on an opponent is an attack. */
  const isPoised = ref(false)

  const acting = computed(() => (screen.workspace === 'battle' && fight.value?.acting) || null)

  function select(id: string | null): void {
    chosen.value = id
    isPoised.value = false
  }

  watch(acting, () => screen.workspace === 'battle' && !isPoised.value && select(null))
  watch(
    () => resolver.applied,
    () => (isPoised.value = false),
  )

  // Whoever acts is in view afterwards, with whatever their action left on the table.
  watch(
    () => resolver.view && resolver.call?.actor,
    (actor) => actor && (chosen.value = actor),
  )

  /** A click on a card, a token or a name: attacker, then target. */
  async function click(id: string): Promise<void> {
    if (resolver.pickCharacter(id)) return
    // A stray click must not swap a half-made spell, say, for an attack.
    const actor = isPoised.value && !resolver.view && chosen.value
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
    isPoised,
    select,
    click,
  }
})
