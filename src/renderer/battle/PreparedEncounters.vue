<script setup lang="ts">
/** Between fights, what the GM has prepared is one click away. */
import { computed } from 'vue'
import { useView } from '../api/use-view'
import { useMap } from '../stores/map-store'
import { useResolver } from '../stores/resolver-store'

const MOST_SHOWN = 4

const map = useMap()
const resolver = useResolver()
const encounters = useView('encounters.view')
const all = computed(() => encounters.value?.filter(({ foes }) => foes.length > 0) ?? [])
/** Those kept on this map; and those kept on none, unless it has rooms to offer instead. */
const ready = computed(() =>
  all.value
    .filter(({ sceneId }) => (sceneId ? sceneId === map.sceneId : map.rooms.length === 0))
    .slice(-MOST_SHOWN),
)

const run = (encounter: string): Promise<void> =>
  resolver.start({ id: 'run-encounter', answers: { encounter } }, true)
</script>

<template>
  <div v-if="all.length > 0" class="row" role="group" aria-label="Prepared encounters">
    <button
      v-for="{ id, name, foes } in ready"
      :key="id"
      class="compact"
      :title="foes.map((foe) => `${foe.count} × ${foe.name}`).join(', ')"
      @click="run(id)"
    >
      <span class="clipped"><span class="soft">Run</span> {{ name }}</span>
    </button>
    <button
      v-if="all.length > ready.length"
      class="others compact quiet"
      @click="resolver.start({ id: 'run-encounter' })"
    >
      {{ ready.length > 0 ? 'Others…' : 'Run an encounter…' }}
    </button>
  </div>
</template>

<style scoped>
.row {
  gap: 0.25rem;
}

button {
  min-width: 0;
}

.others {
  flex: none;
}
</style>
