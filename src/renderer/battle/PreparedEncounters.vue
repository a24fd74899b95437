<script setup lang="ts">
/** Between fights, what the GM has prepared is one click away. */
import { computed } from 'vue'
import { useView } from '../api/use-view'
import { useResolver } from '../stores/resolver-store'

const MOST_SHOWN = 4

const resolver = useResolver()
const encounters = useView('encounters.view')
const ready = computed(() => encounters.value?.filter(({ foes }) => foes.length > 0) ?? [])

const run = (encounter: string): Promise<void> =>
  resolver.start({ id: 'run-encounter', answers: { encounter } }, true)
</script>

<template>
  <div v-if="ready.length > 0" class="row" role="group" aria-label="Prepared encounters">
    <button
      v-for="{ id, name, foes } in ready.slice(-MOST_SHOWN)"
      :key="id"
      class="compact"
      :title="foes.map((foe) => `${foe.count} × ${foe.name}`).join(', ')"
      @click="run(id)"
    >
      <span class="clipped"><span class="soft">Run</span> {{ name }}</span>
    </button>
    <button
      v-if="ready.length > MOST_SHOWN"
      class="others compact quiet"
      @click="resolver.start({ id: 'run-encounter' })"
    >
      Others…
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
