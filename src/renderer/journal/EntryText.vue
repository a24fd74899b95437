<script setup lang="ts">
import { computed } from 'vue'
import { withNames } from '@shared/journal'
import type { JournalEntry } from '@shared/journal'
import { weightOf } from '@shared/log'
import type { Ref } from '@shared/ref'
import { usePages } from '../stores/page-store'
import WeightyText from '../ui/WeightyText.vue'
import { useLinkable } from './linkable'

const { entry } = defineProps<{ entry: JournalEntry }>()

const disguised = computed(() => entry.who.flatMap(({ trueName }) => trueName ?? []))
/** The weighty end of the text, and whatever leads up to it. */
const parts = computed(() => {
  const { text, stressed = text, isCorrected } = entry
  const weight = isCorrected ? undefined : weightOf(entry)
  const lead = text.endsWith(stressed) ? text.slice(0, text.length - stressed.length) : ''
  const piecesOf = (words: string) => withNames({ ...entry, text: words })
  return [
    ...(lead ? [{ weight: undefined, pieces: piecesOf(lead) }] : []),
    { weight, pieces: piecesOf(text.slice(lead.length)) },
  ]
})
const linkTo = useLinkable()
const pages = usePages()

/** The line is a button, which cannot hold links: the keyboard has them among its tools. */
function follow(event: MouseEvent, named?: Ref): void {
  const to = linkTo(named)
  if (!to) return
  event.stopPropagation()
  pages.open(to)
}
</script>

<template>
  <span v-if="entry.isStarred" class="star" role="img" aria-label="Starred">★</span>
  <span
    v-if="entry.audience === 'gm'"
    class="pill"
    data-tone="warn"
    :title="entry.instead && `The players read: ${entry.instead}`"
    >{{ entry.instead ? 'Partly GM only' : 'GM only' }}</span
  >
  <span v-if="entry.isCorrected" class="pill">Corrected</span>
  <span :dir="entry.kind === 'note' ? 'auto' : undefined" :class="{ struck: entry.isCorrected }">
    <WeightyText v-for="({ weight, pieces }, part) in parts" :key="part" :weight>
      <component
        :is="names ? 'b' : 'span'"
        v-for="({ text, names }, index) in pieces"
        :key="index"
        :class="{ linked: linkTo(names) }"
        @click="follow($event, names)"
        >{{ text }}</component
      >
    </WeightyText>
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

.linked {
  color: var(--accent-ink);
}

.linked:hover {
  text-decoration: underline;
}

.struck {
  color: var(--ink-soft);
  text-decoration: line-through;
}
</style>
