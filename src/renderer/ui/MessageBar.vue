<script setup lang="ts">
/** A dialog covers the page, so each has a bar of its own, and only the topmost shows. */
import { computed, onUnmounted } from 'vue'
import { send } from '../api/bridge'
import { jobs } from '../api/jobs'
import { dismiss, message } from '../api/messages'
import JobProgress from './JobProgress.vue'
import { messageBars } from './message-bars'

const bar = Symbol()
messageBars.push(bar)
onUnmounted(() => messageBars.splice(messageBars.indexOf(bar), 1))

/** Other jobs show their progress in the dialog that began them. */
const ANNOUNCED = ['export', 'picture', 'upgrade', 'copy'] as const

const isTopmost = computed(() => messageBars.at(-1) === bar)
const shown = computed(() => (isTopmost.value ? message.value : null))
const job = computed(() => ANNOUNCED.find((kind) => jobs.value.some((each) => each.kind === kind)))
</script>

<template>
  <div v-if="job && isTopmost" class="message job row" data-tone="plain">
    <JobProgress :kind="job" class="grow" />
    <button v-if="job !== 'copy'" class="compact" @click="send('app.stopJob', { kind: job })">
      Stop
    </button>
  </div>
  <div v-else-if="shown" class="message row" :data-tone="shown.isComplaint ? 'bad' : 'plain'">
    <p :role="shown.isComplaint ? 'alert' : 'status'" class="grow">{{ shown.text }}</p>
    <button v-if="shown.isComplaint" class="compact" @click="dismiss">Dismiss</button>
  </div>
</template>

<style scoped>
.message {
  position: fixed;
  bottom: 8.5rem;
  left: 50%;
  z-index: 10;
  max-width: 40rem;
  padding: 0.55rem 0.9rem;
  border: 1px solid var(--tone);
  border-radius: var(--radius);
  background: var(--tone-wash);
  box-shadow: var(--shadow);
  overflow-wrap: anywhere;
  pointer-events: none;
  translate: -50% 0;
}

/* A quick job is over before this shows. */
.job {
  animation: appear 0s 0.6s backwards;
}

@keyframes appear {
  from {
    visibility: hidden;
  }
}

button {
  pointer-events: auto;
}
</style>
