<script setup lang="ts">
/** What the command bar finds when a line is no command. The arrows choose, and Enter opens. */
import { computed, ref, useTemplateRef, watch, watchPostEffect } from 'vue'
import type { Hit } from '@shared/contract/journal'
import { send } from '../api/bridge'
import { useView } from '../api/use-view'
import { useJournal } from './journal-store'

const { query } = defineProps<{ query: string }>()
const emit = defineEmits<{ opened: [] }>()

const journal = useJournal()
const list = useTemplateRef('list')
const found = useView('journal.search', () => ({ query }))
const hits = computed(() => found.value ?? [])
const at = ref(0)

watch(
  () => query,
  () => (at.value = 0),
)
watchPostEffect(() => list.value?.children[at.value]?.scrollIntoView({ block: 'nearest' }))

function open(hit?: Hit): void {
  if (!hit) return
  journal.open(hit)
  emit('opened')
}

defineExpose({
  step(by: number): void {
    at.value = Math.max(0, Math.min(hits.value.length - 1, at.value + by))
  },
  /** Asks afresh, because Enter can come before the list has caught up with the typing. */
  async openChosen(): Promise<void> {
    open((await send('journal.search', { query }))?.[at.value])
  },
})
</script>

<template>
  <ul v-if="hits.length > 0" ref="list" class="hits scrolls" role="listbox" aria-label="Found">
    <li
      v-for="(hit, index) in hits"
      :key="index"
      role="option"
      :aria-selected="index === at"
      @click="open(hit)"
    >
      <span class="caption">
        <span :class="{ unseen: hit.group === hits[index - 1]?.group }">{{ hit.group }}</span>
      </span>
      <span class="clipped">
        <span class="title" :class="hit.kind">{{ hit.title }}</span>
        <span class="soft">{{ hit.detail }}</span>
      </span>
      <kbd v-if="index === at" aria-hidden="true">Enter</kbd>
    </li>
  </ul>
  <p v-else-if="found">Nothing found in the notes, handouts, log, creatures, sheets or rules.</p>
</template>

<style scoped>
.hits {
  max-height: 55vh;
}

li {
  display: grid;
  grid-template-columns: 6.2rem minmax(0, 1fr) auto;
  align-items: baseline;
  padding: 0.22rem 0.4rem;
  border-radius: 0.35rem;
  cursor: pointer;
}

li:hover,
li[aria-selected='true'] {
  background: var(--accent-wash);
}

.title {
  margin-right: 0.3rem;
}

.title:not(.entry) {
  font-weight: 600;
}
</style>
