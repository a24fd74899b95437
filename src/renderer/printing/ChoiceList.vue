<script setup lang="ts">
/** Things to tick, in groups. A long list can be searched. */
import { computed, ref } from 'vue'
import type { PrintChoice } from '@shared/contract/paper'
import { matching } from '../ui/fuzzy'

const { choices } = defineProps<{ choices: PrintChoice[]; isSingle?: boolean }>()
const ids = defineModel<string[]>({ required: true })
const query = ref('')

const MOST_UNSEARCHED = 12

const groups = computed(() =>
  Map.groupBy(
    matching(query.value, choices, ({ label }) => [label]),
    ({ group }) => group,
  ),
)

const vRevealed = {
  mounted: (list: HTMLElement) =>
    list.querySelector(':checked')?.scrollIntoView({ block: 'nearest' }),
}

const areTicked = (members: PrintChoice[]): boolean =>
  members.every(({ id }) => ids.value.includes(id))

function tickAll(members: PrintChoice[]): void {
  const [ticked, theirs] = [new Set(ids.value), new Set(members.map(({ id }) => id))]
  ids.value = [...(areTicked(members) ? ticked.difference(theirs) : ticked.union(theirs))]
}
</script>

<template>
  <input
    v-if="choices.length > MOST_UNSEARCHED"
    v-model="query"
    type="search"
    aria-label="Search the list"
    placeholder="Search"
  />
  <div v-revealed class="choices scrolls">
    <div v-for="[group, members] in groups" :key="group" role="group" :aria-label="group">
      <div class="row">
        <span class="caption grow">{{ group }}</span>
        <button
          v-if="members.length > 1 && !isSingle"
          class="compact quiet"
          @click="tickAll(members)"
        >
          {{ areTicked(members) ? 'None' : 'All' }}
        </button>
      </div>
      <label v-for="choice in members" :key="choice.id" class="row">
        <input
          v-if="isSingle"
          type="radio"
          name="printed"
          :checked="ids.includes(choice.id)"
          @change="ids = [choice.id]"
        />
        <input v-else v-model="ids" type="checkbox" :value="choice.id" />
        <span class="clipped">{{ choice.label }}</span>
      </label>
    </div>
  </div>
</template>

<style scoped>
.choices {
  flex: 1;
  padding: 0.2rem 0.5rem;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--card);
}

.row {
  min-height: 1.8rem;
}
</style>
