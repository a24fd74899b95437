<script setup lang="ts">
import { computed, provide, useTemplateRef } from 'vue'
import EmptyState from '../ui/EmptyState.vue'
import StoryFold from './StoryFold.vue'
import { useJournal } from './journal-store'
import { LINKABLE } from './linkable'
import StoryLine from './StoryLine.vue'
import { useStoryWindow } from './story-window'

const journal = useJournal()
const scroller = useTemplateRef('scroller')
const { story, onScroll, toLatest } = useStoryWindow(scroller)

provide(
  LINKABLE,
  computed(() => story.value?.linkable ?? []),
)

const isFiltered = computed(() => Object.values(journal.filter).some(Boolean))

function moveFocus(event: KeyboardEvent, by: number): void {
  const rows = [...(scroller.value?.querySelectorAll<HTMLElement>('.words, .summary') ?? [])]
  const at = rows.indexOf(event.target as HTMLElement)
  if (at < 0 && event.target !== scroller.value) return
  event.preventDefault()
  ;(at < 0 ? rows.at(-1) : rows[at + by])?.focus()
}
</script>

<template>
  <template v-if="story?.passages.length === 0">
    <EmptyState
      v-if="isFiltered"
      icon="magnifying-glass"
      title="Nothing of that sort"
      hint="No entry passes these filters."
    >
      <button @click="journal.filter = {}">Show everything</button>
    </EmptyState>
    <EmptyState
      v-else
      icon="quill-ink"
      title="The story has not begun"
      hint="Whatever you do is written here, in or out of a session. Type “note” and a few words on the command bar to add your own."
    />
  </template>
  <div
    v-else
    ref="scroller"
    class="story scrolls"
    role="region"
    aria-label="The log"
    tabindex="0"
    @scroll.passive="onScroll"
    @keydown.up="moveFocus($event, -1)"
    @keydown.down="moveFocus($event, 1)"
  >
    <template v-for="passage in story?.passages" :key="passage.key">
      <StoryLine v-if="passage.kind === 'line'" :entry="passage.entry" :moment="passage.moment" />
      <StoryFold v-else-if="'summary' in passage" :fold="passage" />
      <h2 v-else-if="passage.kind === 'session'" class="display">{{ passage.title }}</h2>
      <h3 v-else class="display">{{ passage.title }}</h3>
    </template>
  </div>
  <button v-if="story?.hasLater" class="latest" @click="toLatest">Jump to the latest</button>
</template>

<style scoped>
.story {
  flex: 1;
  margin-inline: -0.85rem;
  padding: 0 0.85rem 0.85rem;
  outline-offset: -2px;
  overflow-anchor: none;
}

h2 {
  margin-top: 1.1rem;
  padding-bottom: 0.2rem;
  border-bottom: 2px solid var(--accent-line);
  font-size: 1.55rem;
}

h3 {
  margin: 0.7rem 0 0.2rem;
  color: var(--accent-ink);
  font-size: 1.2rem;
}

.latest {
  position: absolute;
  right: 1.4rem;
  bottom: 0.7rem;
  box-shadow: var(--shadow);
}
</style>
