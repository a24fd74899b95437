<script setup lang="ts">
import { useView } from '../api/use-view'
import { useResolver } from '../stores/resolver-store'
import GameIcon from '../ui/GameIcon.vue'
import { useRoad } from '../stores/road-store'

const resolver = useResolver()
const road = useRoad()
const groups = useView('road.supplies')
</script>

<template>
  <section v-if="groups?.length" class="card stack" aria-label="Supplies">
    <header class="row">
      <h3 class="caption grow">Supplies</h3>
      <button
        class="bare link small soft"
        @click="resolver.start({ id: 'stock-up', answers: { group: road.group } })"
      >
        Stock up
      </button>
    </header>
    <template v-for="({ name, supplies }, index) in groups" :key="index">
      <b v-if="groups.length > 1" class="small">{{ name }}</b>
      <p v-for="{ icon, text, lasts, tone } in supplies" :key="icon" class="row">
        <GameIcon :name="icon" />
        <span class="grow">{{ text }}</span>
        <span class="pill" :data-tone="tone">{{ lasts }}</span>
      </p>
    </template>
  </section>
</template>

<style scoped>
section {
  --gap: 0.25rem;
  padding-block: var(--card-padding, 0.5rem);
}
</style>
