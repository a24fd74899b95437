<script setup lang="ts">
import { useTemplateRef, watch } from 'vue'
import { useView } from '../api/use-view'
import ActionButton from '../blocks/ActionButton.vue'
import EntryText from './EntryText.vue'
import { useJournal } from './journal-store'

const journal = useJournal()
const entries = useView('log.latest', { limit: 30 })
const strip = useTemplateRef('strip')

// Noted as it happens: asking after each step would lay the whole page out an extra time.
let isScrolled = false
const onScroll = (): void => void (isScrolled = strip.value?.scrollTop !== 0)

// Laid out from the bottom up, so the newest line is at 0.
watch(
  () => entries.value?.at(-1)?.id,
  () => isScrolled && strip.value?.scrollTo(0, 0),
)
</script>

<template>
  <div
    ref="strip"
    class="strip"
    role="log"
    aria-label="Latest in the log"
    tabindex="0"
    @scroll.passive="onScroll"
  >
    <ol class="entries">
      <li v-for="entry in entries" :key="entry.id" :title="entry.detail">
        <button
          class="moment bare soft"
          tabindex="-1"
          title="Open in the journal, to star, reword or correct it"
          :aria-label="`${entry.moment}: open in the journal`"
          @click="journal.open({ kind: 'entry', id: String(entry.id) })"
        >
          {{ entry.moment }}
        </button>
        {{ ' ' }}<EntryText :entry />{{ ' ' }}
        <ActionButton v-if="entry.button" :button="entry.button" class="bare link" />
      </li>
    </ol>
    <p v-if="entries?.length === 0" class="soft">
      What happens at the table is written here. Type “note” and a few words to add your own.
    </p>
  </div>
</template>

<style scoped>
.strip {
  display: flex;
  flex-direction: column-reverse;
  height: 4.2rem;
  overflow: hidden auto;
  line-height: 1.4rem;
  overflow-wrap: anywhere;
}

.moment {
  margin-right: 0.1rem;
}

.moment:hover {
  text-decoration: underline;
}
</style>
