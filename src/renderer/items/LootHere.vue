<script setup lang="ts">
/** What lies at a room, a map or a place, or is in a hoard. */
import { useView } from '../api/use-view'
import BlockList from '../blocks/BlockList.vue'
import { useResolver } from '../stores/resolver-store'

const { kind = 'hoard', id } = defineProps<{ kind?: string; id: string }>()
const resolver = useResolver()
const panels = useView('hoard.at', () => ({ kind, id }))
</script>

<template>
  <div class="stack">
    <section
      v-for="(panel, at) in panels"
      :key="at"
      class="stack"
      role="group"
      :aria-label="panel.title"
    >
      <h3 v-if="kind !== 'hoard'" class="caption">{{ panel.title }}</h3>
      <BlockList :blocks="panel.blocks" />
    </section>
    <button
      v-if="panels?.length === 0"
      class="compact quiet"
      @click="resolver.start({ id: 'grant', answers: { to: `${kind}:${id}` } })"
    >
      Put something here…
    </button>
  </div>
</template>

<style scoped>
section {
  --gap: 0.2rem;
}

button {
  align-self: start;
}
</style>
