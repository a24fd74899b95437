<script setup lang="ts">
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue'
import type { BestiaryRow } from '@shared/contract/characters'
import { useCampaign } from '../stores/app-store'
import { useSelection } from '../stores/selection-store'
import { matching } from '../ui/fuzzy'
import GameIcon from '../ui/GameIcon.vue'
import { useBestiary } from './bestiary-store'

const { creatures } = defineProps<{ creatures: BestiaryRow[] }>()
const { rating } = useCampaign().ruleset.words
const selection = useSelection()
const bestiary = useBestiary()

const OWN = 'Your own'
const PAGE = 150

const query = ref('')
const kind = ref('')
const isByRating = ref(false)
const shownCount = ref(PAGE)
const least = ref<number | ''>('')
const most = ref<number | ''>('')

const kinds = computed(() => [
  OWN,
  ...new Set(
    creatures
      .map((each) => each.kind)
      .filter(Boolean)
      .sort(),
  ),
])

const fits = (creature: BestiaryRow): boolean =>
  (kind.value === OWN ? !creature.isBuiltIn : ['', creature.kind].includes(kind.value)) &&
  (least.value === '' || creature.rating >= least.value) &&
  (most.value === '' || creature.rating <= most.value)

const found = computed(() => {
  const rows = matching(query.value, creatures.filter(fits), (each) => [each.name, each.kind])
  return isByRating.value ? rows.toSorted((a, b) => a.rating - b.rating) : rows
})
const shown = computed(() => found.value.slice(0, shownCount.value))
const at = computed(() => shown.value.findIndex(({ id }) => id === selection.id))
/** Where the arrows have got to since the search last changed. */
let browsedTo = -1
const list = useTemplateRef('list')

watch([query, kind, least, most, isByRating], () => {
  browsedTo = -1
  shownCount.value = PAGE
  list.value?.scrollTo(0, 0)
})

async function choose(index: number): Promise<HTMLElement | undefined> {
  const creature = found.value[index]
  if (!creature) return
  if (index >= shownCount.value) shownCount.value += PAGE
  browsedTo = index
  selection.select(creature.id)
  await nextTick()
  const button = list.value?.children[index]?.querySelector('button') ?? undefined
  button?.scrollIntoView({ block: 'nearest' })
  return button
}

const step = (by: number): Promise<unknown> => choose(browsedTo + by)

/** On to "How many", so that a name, Enter, a number and Enter bring foes into play. */
async function settle(): Promise<void> {
  if (await choose(Math.max(0, browsedTo))) bestiary.awaitingCount = selection.id
}

/** The list is one stop for Tab, and the arrows move about in it. */
async function onArrow(event: KeyboardEvent, from: number): Promise<void> {
  const across = getComputedStyle(list.value as Element).gridTemplateColumns.split(' ').length
  const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[event.key]
  if (by === undefined) return
  event.preventDefault()
  const button = await choose(from + by)
  button?.focus()
}

defineExpose({ focus: () => list.value?.querySelector<HTMLElement>('[tabindex="0"]')?.focus() })
</script>

<template>
  <div class="list stack">
    <div class="wrap">
      <input
        v-model="query"
        class="search"
        type="search"
        aria-label="Search the bestiary"
        placeholder="Search the bestiary"
        @keydown.enter="settle"
        @keydown.down.prevent="step(1)"
        @keydown.up.prevent="step(-1)"
      />
      <select v-model="kind" aria-label="Kind">
        <option value="">Every kind</option>
        <option v-for="each in kinds" :key="each">{{ each }}</option>
      </select>
      <span class="row">
        <button
          :aria-pressed="isByRating"
          :title="`Sort by ${rating}`"
          @click="isByRating = !isByRating"
        >
          By {{ rating }}
        </button>
        <input v-model="least" type="number" :aria-label="`Least ${rating}`" placeholder="from" />
        <input v-model="most" type="number" :aria-label="`Most ${rating}`" placeholder="to" />
      </span>
    </div>
    <ul ref="list" class="creatures scrolls" aria-label="Creatures">
      <li v-for="(creature, index) in shown" :key="creature.id">
        <button
          :aria-pressed="index === at"
          :tabindex="index === Math.max(0, at) ? 0 : -1"
          :title="creature.name"
          @click="selection.select(creature.id)"
          @dblclick="creature.isBuiltIn || bestiary.edit(creature.id)"
          @keydown="onArrow($event, index)"
        >
          <GameIcon :name="creature.icon" class="emblem" />
          <span class="words grow">
            <b class="clipped" dir="auto">{{ creature.name }}</b>
            <span class="soft small clipped">
              {{ rating }} {{ creature.rating }} · {{ creature.kind || OWN }}
            </span>
          </span>
        </button>
      </li>
    </ul>
    <p v-if="found.length === 0" class="soft">
      Nothing matches. Loosen the filters, or add a creature of your own.
    </p>
    <p v-if="found.length > shown.length" class="row soft small">
      {{ shown.length }} of {{ found.length.toLocaleString('en') }}
      <button class="compact" @click="shownCount += PAGE">Show more</button>
    </p>
  </div>
</template>

<style scoped>
.list {
  flex: 1;
  min-height: 0;
}

.search {
  flex: 1 1 10rem;
}

select {
  max-width: 12rem;
}

[type='number'] {
  width: 4.6rem;
}

.creatures {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(12.5rem, 1fr));
  gap: 0.35rem;

  button {
    width: 100%;
    padding: 0.3rem 0.55rem;
    outline-offset: -2px;
    text-align: left;

    &[aria-pressed='false'] {
      background: var(--card);
    }
  }
}

.emblem {
  font-size: 1.7rem;
}

.words {
  display: grid;
  line-height: 1.2;
}
</style>
