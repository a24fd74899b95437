<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { ContentKindView, EntryRow, Origin } from '@shared/contract/content'
import { capitalised } from '@shared/words'
import { matching } from '../ui/fuzzy'
import GameIcon from '../ui/GameIcon.vue'
import { vRoving } from '../ui/roving'

const { rows, query } = defineProps<{ of: ContentKindView; rows: EntryRow[]; query: string }>()
const chosen = defineModel<string | null>({ required: true })

const PAGE = 150
const MARKS: Record<Origin, string> = {
  book: '',
  changed: 'changed',
  own: 'yours',
  carried: 'carried',
}

const shownCount = ref(PAGE)
const found = computed(() => matching(query, rows, ({ name, group }) => [name, group]))
watch(
  () => query,
  () => (shownCount.value = PAGE),
)
</script>

<template>
  <div class="scrolls">
    <ul v-roving class="entries" :aria-label="of.heading">
      <li v-for="row in found.slice(0, shownCount)" :key="row.id">
        <button
          class="quiet"
          :aria-pressed="row.id === chosen"
          :aria-label="capitalised(row.name)"
          @click="chosen = row.id"
        >
          <GameIcon :name="row.icon" class="emblem" />
          <span class="words grow">
            <b class="clipped" dir="auto">{{ capitalised(row.name) }}</b>
            <span class="soft small clipped">{{ row.detail }}</span>
          </span>
          <span v-if="MARKS[row.origin]" class="pill">{{ MARKS[row.origin] }}</span>
        </button>
      </li>
    </ul>
    <p v-if="found.length === 0 && query" class="soft">
      Nothing is called that yet. Enter adds it.
    </p>
    <button v-if="found.length > shownCount" class="compact" @click="shownCount += PAGE">
      Show more
    </button>
  </div>
</template>

<style scoped>
.entries button {
  width: 100%;
  padding: 0.2rem 0.4rem;
  outline-offset: -2px;
  text-align: left;
}

b {
  color: var(--ink);
}

.emblem {
  font-size: 1.4rem;
}

.words {
  display: grid;
  line-height: 1.2;
}
</style>
