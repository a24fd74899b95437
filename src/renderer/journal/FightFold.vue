<script setup lang="ts">
import { computed, ref, watchEffect } from 'vue'
import type { FoldedFight } from '@shared/journal'
import { count } from '@shared/words'
import { useView } from '../api/use-view'
import GameIcon from '../ui/GameIcon.vue'
import { useJournal } from './journal-store'
import StoryLine from './StoryLine.vue'

const { fight } = defineProps<{ fight: FoldedFight }>()
const journal = useJournal()
const isOpen = ref(false)
const latest = useView('log.latest', { limit: 30 })
const battle = useView('fight.view')

const holds = (id?: number | null): boolean => fight.lines.some(({ entry }) => entry.id === id)

watchEffect(() => {
  const isUnderWay = Boolean(battle.value?.heading) && holds(latest.value?.at(-1)?.id)
  if (isUnderWay || holds(journal.sought)) isOpen.value = true
})

/** What the GM starred or wrote is never folded away. */
const shown = computed(() =>
  isOpen.value
    ? fight.lines
    : fight.lines
        .filter(({ entry }) => entry.isStarred || entry.kind === 'note')
        .map(({ entry }) => ({ entry, moment: entry.moment })),
)
</script>

<template>
  <section class="fight card" :data-entry="isOpen ? undefined : fight.lines[0]?.entry.id">
    <button class="summary bare" :aria-expanded="isOpen" @click="isOpen = !isOpen">
      <GameIcon name="crossed-swords" />
      <b class="grow">{{ fight.summary }}</b>
      <span class="soft small">{{
        isOpen ? 'Fold' : `Show ${count(fight.lines.length, 'line')}`
      }}</span>
    </button>
    <StoryLine v-for="{ entry, moment } in shown" :key="entry.id" :entry :moment />
  </section>
</template>

<style scoped>
.fight {
  margin-block: 0.35rem;
  padding: 0.15rem 0.4rem;
}

button.summary {
  display: flex;
  align-items: center;
  width: 100%;
  padding: 0.3rem 0.2rem;
}

b {
  font-weight: 600;
  overflow-wrap: anywhere;
}

.summary > span {
  flex: none;
}
</style>
