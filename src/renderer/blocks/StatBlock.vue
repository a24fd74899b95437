<script setup lang="ts">
/** The default slot holds any buttons that go beside the name. */
import { inject } from 'vue'
import type { Card } from '@shared/blocks'
import GameIcon from '../ui/GameIcon.vue'
import BadgeList from './BadgeList.vue'
import BlockList from './BlockList.vue'
import { PRESS } from './controls'

defineProps<{
  card: Card & { name: string; icon: string; notes?: string; conditions?: string[] }
}>()
const isLive = inject(PRESS, null) !== null
</script>

<template>
  <article class="stat-block parchment" :aria-label="`${card.name}, stat block`">
    <header class="wrap">
      <GameIcon :name="card.icon" class="emblem" />
      <h2 class="display" :class="{ clamped: isLive }" :title="card.name">{{ card.name }}</h2>
      <span class="soft small grow">{{ card.subtitle }}</span>
      <span v-for="condition in card.conditions" :key="condition" class="pill">{{
        condition
      }}</span>
      <BadgeList :badges="card.badges" />
      <span class="tools"><slot /></span>
    </header>
    <BlockList :blocks="card.blocks" />
    <div v-if="card.notes" class="notes small" dir="auto">
      <slot name="notes">{{ card.notes }}</slot>
    </div>
  </article>
</template>

<style scoped>
.stat-block {
  padding: 0.55rem 0.85rem 0.3rem;
  border-radius: var(--radius);
  background: var(--card);
  box-shadow: 0 0 0 1px #8f3b2755;
}

header.wrap {
  gap: 0.1rem 0.45rem;
  padding-bottom: 0.35rem;
}

.tools {
  display: flex;
  margin: 0 -0.5rem 0 auto;
}

h2 {
  max-width: calc(100% - 2.3rem);
  font-size: 1.45rem;
}

header .grow {
  flex-basis: auto;
}

.emblem {
  color: var(--line);
  font-size: 1.45rem;
}

:deep(.block),
.notes {
  padding: 0.35rem 0;
  border-top: 1px solid var(--line);
}

:deep(.block:empty) {
  display: none;
}

.notes {
  font-style: italic;
  overflow-wrap: anywhere;
  white-space: pre-line;
}
</style>
