<script setup lang="ts">
/** The Journal's list of threads. */
import { ref } from 'vue'
import { useView } from '../api/use-view'
import EmptyState from '../ui/EmptyState.vue'
import ThreadCard from './ThreadCard.vue'
import { useNewThread } from './use-new-thread'

const showsClosed = ref(false)
const open = useView('thread.list', { isOpen: true })
const closed = useView('thread.list', { isOpen: false })
const write = useNewThread()
</script>

<template>
  <EmptyState
    v-if="open?.length === 0 && closed?.length === 0"
    icon="spider-web"
    title="Nothing is open"
    hint="Promises, debts, rumours, quests and plans are kept here. In play, type “promise bring back the bell in 3 days” or “clock The war band arrives at dusk”."
  >
    <button class="primary" @click="write">Write a thread</button>
  </EmptyState>
  <div v-else-if="open && closed" class="threads stack scrolls">
    <div class="cards"><ThreadCard v-for="thread in open" :key="thread.id" :thread /></div>
    <button
      v-if="closed.length > 0"
      class="compact quiet"
      :aria-expanded="showsClosed"
      @click="showsClosed = !showsClosed"
    >
      {{ showsClosed ? '▾' : '▸' }} {{ closed.length }} closed
    </button>
    <div v-if="showsClosed" class="cards">
      <ThreadCard v-for="thread in closed" :key="thread.id" :thread />
    </div>
  </div>
</template>

<style scoped>
.threads {
  padding-bottom: 0.85rem;

  > button {
    align-self: start;
  }
}

.cards {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(21rem, 1fr));
  gap: 0.6rem;
}
</style>
