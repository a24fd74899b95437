<script setup lang="ts">
/** What the selected character can do, and why the rules advise against the rest. */
import { computed } from 'vue'
import { POWER_ACTIONS } from '@shared/calls'
import type { Button } from '@shared/calls'
import type { StatBlockView } from '@shared/contract/characters'
import { send } from '../api/bridge'
import { useView } from '../api/use-view'
import CreatureActions from '../bestiary/CreatureActions.vue'
import ActionButton from '../blocks/ActionButton.vue'
import { useScreen } from '../stores/screen-store'
import { useSelection } from '../stores/selection-store'

const { character } = defineProps<{ character: StatBlockView }>()
const screen = useScreen()
const selection = useSelection()
const groups = useView('character.actions', () => ({ id: character.id }))
const mayEngage = useView('character.mayEngage', () =>
  selection.isPoised ? { id: character.id } : null,
)
const fight = useView('fight.view')

const joinOrLeave = computed((): Button | undefined => {
  const fighter = fight.value?.cast.find(({ id }) => id === character.id)
  if (!fighter || !fight.value?.heading) return undefined
  const label = fighter.isFighting ? 'Leave the fight' : 'Join the fight'
  return { label, call: { id: 'join-or-leave-fight', actor: character.id }, instant: true }
})

const addPower = computed((): Button => ({
  label: 'Add a power',
  call: { id: POWER_ACTIONS.write, actor: character.id },
}))

/** Each reason once, under the first group that it holds back. */
const explained = computed(() => {
  const given = new Set<string>()
  return groups.value?.map((group) => {
    const reasons = new Set(group.buttons.flatMap(({ whyNot }) => whyNot ?? [])).difference(given)
    for (const reason of reasons) given.add(reason)
    return { ...group, reasons: [...reasons].slice(0, 2).join(' ') }
  })
})
</script>

<template>
  <CreatureActions v-if="character.role === 'template'" :creature="character" />
  <section v-else class="stack" :aria-label="`What ${character.name} can do`">
    <p v-if="mayEngage" class="toned small" data-tone="warn">
      Click an opponent, and {{ character.name }} attacks.
    </p>
    <div v-for="{ title, buttons, reasons } in explained" :key="title" class="group stack">
      <p class="caption">{{ title }}</p>
      <div class="wrap">
        <ActionButton v-for="button in buttons" :key="button.label" :button class="compact" />
      </div>
      <p v-if="reasons" class="soft small">{{ reasons }}</p>
    </div>
    <div class="wrap">
      <button
        v-if="screen.workspace !== 'party'"
        class="compact quiet"
        @click="screen.workspace = 'party'"
      >
        Edit sheet
      </button>
      <ActionButton v-if="character.role !== 'player'" :button="addPower" class="compact quiet" />
      <ActionButton v-if="joinOrLeave" :button="joinOrLeave" class="compact quiet" />
      <button class="compact quiet" @click="send('character.remove', { id: character.id })">
        Remove
      </button>
    </div>
  </section>
</template>

<style scoped>
p {
  overflow-wrap: anywhere;
}

.group {
  --gap: 0.25rem;
}

.wrap {
  gap: 0.25rem;
}
</style>
