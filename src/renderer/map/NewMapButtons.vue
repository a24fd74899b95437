<script setup lang="ts">
/** The ways to start a map, with the ruleset's own grid first. */
import { computed } from 'vue'
import { send } from '../api/bridge'
import { useView } from '../api/use-view'
import { useImporting } from '../imports/importing-store'
import { useMap } from '../stores/map-store'
import { nameNext } from '../ui/naming'

const { isForNow } = defineProps<{ look: 'compact' | 'quiet'; isForNow?: boolean }>()
const importing = useImporting()
const map = useMap()

const BLANKS = [
  { shape: 'pointy', name: 'New hex map' },
  { shape: 'square', name: 'New square map' },
] as const

const blanks = computed(() =>
  map.sceneList?.usualShape === 'square' ? BLANKS.toReversed() : BLANKS,
)

const fight = useView('fight.view')

/** One that is wanted for play this minute can do without a name. */
async function create(shape: (typeof BLANKS)[number]['shape']): Promise<void> {
  const id = await send('scene.create', { shape, isForNow })
  if (!isForNow && !fight.value?.heading) nameNext(id)
}
</script>

<template>
  <button v-for="{ shape, name } in blanks" :key="shape" :class="look" @click="create(shape)">
    {{ name }}
  </button>
  <button :class="look" @click="importing.choose()">Map from a file…</button>
</template>
