<script setup lang="ts">
/** What the log says of a record, newest first, under the days on which it happened. */
import { computed, ref } from 'vue'
import type { Ref } from '@shared/ref'
import { useView } from '../api/use-view'

const { of } = defineProps<{ of: Ref }>()

const most = ref(8)
const history = useView('record.history', () => ({ ...of, most: most.value }))
const days = computed(() => [...Map.groupBy(history.value?.lines ?? [], ({ date }) => date)])
</script>

<template>
  <section v-if="days.length > 0" class="stack" aria-label="What has happened">
    <h3 class="caption">What has happened</h3>
    <div v-for="[date, lines] in days" :key="date">
      <p class="soft small">{{ date }}</p>
      <p v-for="{ id, text } in lines" :key="id" class="line">{{ text }}</p>
    </div>
    <button v-if="history?.hasMore" class="bare link small" @click="most *= 4">Earlier</button>
  </section>
</template>

<style scoped>
section {
  --gap: 0.3rem;
}

.line {
  padding: 0.1rem 0 0.1rem 0.55rem;
  border-left: 2px solid var(--line);
}

button {
  align-self: start;
}
</style>
