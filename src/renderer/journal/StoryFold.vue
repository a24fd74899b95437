<script setup lang="ts">
import { computed, ref, watchEffect } from 'vue'
import type { Fold } from '@shared/journal'
import { weightOf } from '@shared/log'
import { count } from '@shared/words'
import { useView } from '../api/use-view'
import GameIcon from '../ui/GameIcon.vue'
import { useJournal } from './journal-store'
import StoryLine from './StoryLine.vue'

const { fold } = defineProps<{ fold: Fold }>()
const journal = useJournal()
const isOpen = ref(false)
const latest = useView('log.latest', { limit: 30 })
const battle = useView('fight.view')

const holds = (id?: number | null): boolean => fold.lines.some(({ entry }) => entry.id === id)

watchEffect(() => {
  const isUnderWay = Boolean(battle.value?.heading) && holds(latest.value?.at(-1)?.id)
  if (isUnderWay || holds(journal.sought)) isOpen.value = true
})

/** What the GM starred or wrote is never folded away, and nor is a death. */
const shown = computed(() =>
  isOpen.value
    ? fold.lines
    : fold.lines
        .filter(
          ({ entry }) => entry.isStarred || entry.kind === 'note' || weightOf(entry) === 'grave',
        )
        .map(({ entry }) => ({ entry, moment: entry.moment, day: undefined })),
)
</script>

<template>
  <section
    :class="[fold.kind, { card: fold.kind === 'fight' || isOpen }]"
    :data-entry="isOpen ? undefined : fold.lines[0]?.entry.id"
  >
    <button class="summary bare" :aria-expanded="isOpen" @click="isOpen = !isOpen">
      <GameIcon :name="fold.kind === 'fight' ? 'crossed-swords' : 'walking-boot'" />
      <b class="grow">{{ fold.summary }}</b>
      <span class="soft small">{{
        isOpen ? 'Fold' : `Show ${count(fold.lines.length, 'line')}`
      }}</span>
    </button>
    <template v-for="{ entry, moment, day } in shown" :key="entry.id">
      <h4 v-if="day" class="caption">{{ day }}</h4>
      <StoryLine :entry :moment />
    </template>
  </section>
</template>

<style scoped>
section {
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

.quiet .summary {
  color: var(--ink-soft);

  b {
    font-style: italic;
    font-weight: 400;
  }
}

h4 {
  margin: 0.4rem 0.4rem 0;
}

.summary > span {
  flex: none;
}
</style>
