<script setup lang="ts">
import { computed } from 'vue'
import { withNames } from '@shared/journal'
import type { JournalEntry } from '@shared/journal'

const { entry } = defineProps<{ entry: JournalEntry }>()

const disguised = computed(() => entry.who.flatMap(({ trueName }) => trueName ?? []))
</script>

<template>
  <span v-if="entry.isStarred" class="star" role="img" aria-label="Starred">★</span>
  <span v-if="entry.audience === 'gm'" class="pill" data-tone="warn">GM only</span>
  <span v-if="entry.isCorrected" class="pill">Corrected</span>
  <span :dir="entry.kind === 'note' ? 'auto' : undefined" :class="{ struck: entry.isCorrected }">
    <component
      :is="isName ? 'b' : 'span'"
      v-for="({ text, isName }, index) in withNames(entry)"
      :key="index"
      >{{ text }}</component
    >
  </span>
  <span v-if="disguised.length > 0" class="soft"> ({{ disguised.join(', ') }})</span>
</template>

<style scoped>
.star,
.pill {
  margin-right: 0.35rem;
}

.star {
  color: var(--accent-ink);
}

.struck {
  color: var(--ink-soft);
  text-decoration: line-through;
}
</style>
