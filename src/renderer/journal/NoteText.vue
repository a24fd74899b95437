<script setup lang="ts">
import type { Audience } from '@shared/log'
import MarkdownText from '../markdown/MarkdownText.vue'
import { useJournal } from './journal-store'

defineProps<{ source: string; audience: Audience }>()
const journal = useJournal()
</script>

<template>
  <MarkdownText class="note" :source :audience linked @follow="journal.follow" />
</template>

<style scoped>
.note {
  line-height: 1.5;
}

.note :deep(:is(p, ul, ol, table, blockquote, pre)) {
  margin-block: 0.5rem;
}

.note :deep(:is(h1, h2, h3, h4)) {
  margin-top: 0.9rem;
  font: 700 1.25rem/1.2 var(--font-display);
}

.note :deep(a[href]) {
  color: var(--accent-ink);
  text-underline-offset: 0.2em;
}

.note :deep(blockquote.secret) {
  padding-top: 0.35rem;
  border-color: var(--arcane);
}

.note :deep(.secret) {
  background: color-mix(in srgb, var(--arcane-wash) 55%, transparent);
}
</style>
