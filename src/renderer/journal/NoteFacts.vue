<script setup lang="ts">
/** A note's aliases and properties, folded away as they are seldom needed in play. */
import { computed } from 'vue'
import type { PageView } from '@shared/pages'
import { useView } from '../api/use-view'
import PageText from '../page/PageText.vue'
import { remembered } from '../stores/remembered'

const { id } = defineProps<{ id: string }>()
const isOpen = remembered('properties shown', true)
const note = useView('note.view', () => ({ id }))

const facts = computed((): PageView => {
  const { title = '', facts: text = '' } = note.value ?? {}
  const ref = { kind: 'note', id }
  return { ref, title, noun: 'note', text, canWrite: false, canRename: false, marks: {} }
})
</script>

<template>
  <details v-if="facts.text" :open="isOpen" @toggle="isOpen = $event.newState === 'open'">
    <summary class="caption">Properties</summary>
    <PageText :page="facts" class="small" />
  </details>
</template>

<style scoped>
details {
  padding-bottom: 0.4rem;
  border-bottom: 1px solid var(--line);

  :deep(ul) {
    padding: 0.15rem 0 0;
    list-style: none;
  }

  :deep(strong) {
    color: var(--ink-soft);
    font-weight: 500;
  }
}
</style>
