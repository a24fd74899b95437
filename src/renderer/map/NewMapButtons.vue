<script setup lang="ts">
/** The ways to start a map, with the ruleset's own grid first. */
import { computed } from 'vue'
import { send } from '../api/bridge'
import { useImporting } from '../imports/importing-store'
import { useMap } from '../stores/map-store'

defineProps<{ look: 'compact' | 'quiet'; isForNow?: boolean }>()
const importing = useImporting()
const map = useMap()

const BLANKS = [
  { shape: 'pointy', name: 'New hex map' },
  { shape: 'square', name: 'New square map' },
] as const

const blanks = computed(() =>
  map.sceneList?.usualShape === 'square' ? BLANKS.toReversed() : BLANKS,
)
</script>

<template>
  <button
    v-for="{ shape, name } in blanks"
    :key="shape"
    :class="look"
    @click="send('scene.create', { shape, isForNow })"
  >
    {{ name }}
  </button>
  <button :class="look" @click="importing.choose()">Map from a file…</button>
</template>
