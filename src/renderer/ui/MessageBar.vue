<script setup lang="ts">
/** A dialog covers the page, so each has a bar of its own, and only the topmost shows. */
import { computed, onUnmounted } from 'vue'
import { dismiss, message } from '../api/messages'
import { messageBars } from './message-bars'

const bar = Symbol()
messageBars.push(bar)
onUnmounted(() => messageBars.splice(messageBars.indexOf(bar), 1))

const shown = computed(() => (messageBars.at(-1) === bar ? message.value : null))
</script>

<template>
  <div v-if="shown" class="message row" :data-tone="shown.isComplaint ? 'bad' : 'plain'">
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

button {
  pointer-events: auto;
}
</style>
