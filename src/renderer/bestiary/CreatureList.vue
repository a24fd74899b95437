<script setup lang="ts">
import { computed, ref } from 'vue'
import type { BestiaryRow } from '@shared/contract/characters'
import { useCampaign } from '../stores/desk-store'
import { useSelection } from '../stores/selection-store'
import { matching } from '../ui/fuzzy'
import GameIcon from '../ui/GameIcon.vue'

const { creatures } = defineProps<{ creatures: BestiaryRow[] }>()
const { rating } = useCampaign().ruleset.words
const selection = useSelection()

const OWN = 'Your own'
const MOST_SHOWN = 300

const query = ref('')
const kind = ref('')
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

const found = computed(() =>
  matching(query.value, creatures.filter(fits), (each) => [each.name, each.kind]),
)

function step(by: number): void {
  const at = found.value.findIndex(({ id }) => id === selection.id)
  const next = found.value[Math.max(0, at + by)]
  if (next) selection.select(next.id)
}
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
        @keydown.enter="found[0] && selection.select(found[0].id)"
        @keydown.down.prevent="step(1)"
        @keydown.up.prevent="step(-1)"
      />
      <select v-model="kind" aria-label="Kind">
        <option value="">Every kind</option>
        <option v-for="each in kinds" :key="each">{{ each }}</option>
      </select>
      <span class="row">
        <span class="soft">{{ rating }}</span>
        <input v-model="least" type="number" :aria-label="`Least ${rating}`" placeholder="from" />
        <input v-model="most" type="number" :aria-label="`Most ${rating}`" placeholder="to" />
      </span>
    </div>
    <ul class="creatures scrolls" aria-label="Creatures">
      <li v-for="creature in found.slice(0, MOST_SHOWN)" :key="creature.id">
        <button :aria-pressed="selection.id === creature.id" @click="selection.select(creature.id)">
          <GameIcon :name="creature.icon" class="emblem" />
          <span class="words grow">
            <b class="clipped">{{ creature.name }}</b>
            <span class="soft small clipped">
              {{ rating }} {{ creature.rating }} · {{ creature.isBuiltIn ? creature.kind : OWN }}
            </span>
          </span>
        </button>
      </li>
    </ul>
    <p v-if="found.length === 0" class="soft">
      Nothing matches. Loosen the filters, or add a creature of your own.
    </p>
    <p v-if="found.length > MOST_SHOWN" class="soft small">
      The first {{ MOST_SHOWN }} of {{ found.length }}. Search to find the others.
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
