<script setup lang="ts">
/** Chooses the overland to look at, or starts another. */
import type { OverlandView } from '@shared/road/views'
import { send } from '../../api/bridge'
import PopMenu from '../../map/PopMenu.vue'
import { useRoad } from '../../stores/road-store'
import { nameNext } from '../../ui/naming'
import LandMakerButton from './LandMakerButton.vue'

defineProps<{ overland: OverlandView }>()
const road = useRoad()

async function create(): Promise<void> {
  road.overland = nameNext(await send('overland.create'))
}
</script>

<template>
  <PopMenu class="compact quiet" label="Overlands" :aria-label="`Overlands: ${overland.name}`">
    <template #opener
      ><span class="name clipped">{{ overland.name }}</span></template
    >
    <button
      v-for="{ id, name } in overland.all"
      :key="id"
      class="quiet"
      :aria-pressed="id === overland.id"
      @click="road.overland = id"
    >
      <span class="clipped">{{ name }}</span>
    </button>
    <button class="quiet" @click="create">New overland</button>
    <LandMakerButton class="quiet" />
  </PopMenu>
</template>

<style scoped>
.name {
  max-width: 5rem;
}
</style>
