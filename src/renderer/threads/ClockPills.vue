<script setup lang="ts">
/** The clocks that are under way, as items of whatever row this stands in. */
import { useView } from '../api/use-view'
import { usePages } from '../stores/page-store'
import ClockDial from './ClockDial.vue'

const MOST_SHOWN = 5

const pages = usePages()
const threads = useView('thread.clocks')
</script>

<template>
  <template v-for="{ id, title, clock } in threads?.slice(0, MOST_SHOWN)" :key="id">
    <button
      v-if="clock"
      class="pill"
      :data-tone="clock.tone"
      :title="clock.due ? `${title}: ${clock.due.when}` : title"
      @click="pages.open({ kind: 'thread', id })"
    >
      <ClockDial
        v-if="clock.steps > 1"
        :steps="clock.steps"
        :filled="clock.filled"
        aria-hidden="true"
      />
      <span class="clipped">{{ title }}:</span> {{ clock.reading }}
      <template v-if="clock.secondsAStep > 0 && !clock.isRunning && clock.filled < clock.steps">
        (paused)
      </template>
    </button>
  </template>
  <span v-if="threads && threads.length > MOST_SHOWN" class="soft small">
    and {{ threads.length - MOST_SHOWN }} more in the Journal
  </span>
</template>

<style scoped>
button.pill {
  gap: 0.3rem;
  max-width: 22rem;
  min-height: 0;
  padding: 0.05rem 0.5rem;
  border-color: transparent;
  border-radius: 1rem;
  background: var(--tone-wash);
}
</style>
