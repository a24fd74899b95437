<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import type { Line } from '@shared/journal'
import ActionButton from '../blocks/ActionButton.vue'
import EntryText from './EntryText.vue'
import EntryTools from './EntryTools.vue'
import { useJournal } from './journal-store'

const { entry } = defineProps<Line>()
const journal = useJournal()
const words = useTemplateRef('words')
const isChosen = computed(() => journal.entryId === entry.id)

function putToolsAway(event: KeyboardEvent): void {
  if (!isChosen.value || event.defaultPrevented) return
  event.preventDefault()
  words.value?.focus()
  journal.entryId = null
}
</script>

<template>
  <div
    class="line"
    :class="{ chosen: isChosen, scene: entry.kind === 'scene' }"
    :data-entry="entry.id"
    @keydown.escape="putToolsAway"
  >
    <button
      ref="words"
      class="words bare"
      :tabindex="isChosen ? 0 : -1"
      :aria-expanded="isChosen"
      @click="journal.entryId = isChosen ? null : entry.id"
    >
      <span class="moment soft">{{ moment }}</span>
      <span class="text"><EntryText :entry /></span>
    </button>
    <ActionButton
      v-if="isChosen && entry.button && !entry.isCorrected"
      :button="entry.button"
      class="under bare link"
    />
    <EntryTools v-if="isChosen" :entry class="under" @leave="words?.focus()" />
  </div>
</template>

<style scoped>
.line {
  --gutter: 5.8rem;
  border-radius: 0.4rem;
  overflow-wrap: anywhere;
}

.line:hover {
  background: color-mix(in srgb, var(--plain-wash) 45%, transparent);
}

.line.chosen {
  background: var(--raised);
  box-shadow: inset 0 0 0 1px var(--accent-line);
}

button.words {
  display: grid;
  grid-template-columns: var(--gutter) minmax(0, 1fr);
  align-items: baseline;
  gap: 0;
  width: 100%;
  padding: 0.2rem 0.4rem;
  user-select: text;
}

.under {
  margin-left: calc(var(--gutter) + 0.4rem);
}

.scene {
  margin-top: 0.4rem;
}

.scene .text {
  font: italic 700 1.2rem/1.2 var(--font-display);
}

.scene :deep(.pill) {
  font: 700 var(--small) var(--font);
}
</style>
