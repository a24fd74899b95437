<script setup lang="ts">
/** After going back, the way forward again, for as long as nothing new has been done. */
import { onMounted, watch } from 'vue'
import { count } from '@shared/words'
import { ask, send } from '../api/bridge'
import { useView } from '../api/use-view'
import { useJournal } from './journal-store'

const { from, to } = defineProps<{ from: number; to: number }>()
const journal = useJournal()

async function closeIfPast(): Promise<void> {
  if ((await ask('history.view')).redo === null) journal.excursion = null
}

onMounted(closeIfPast)
watch(useView('history.view'), closeIfPast)
</script>

<template>
  <div class="card row" role="status">
    <p class="grow">
      Gone back {{ count(from - to, 'step') }}. They are kept until you do something new.
    </p>
    <button class="compact" @click="send('log.goTo', { step: from })">
      Return to where you were
    </button>
  </div>
</template>

<style scoped>
.card {
  padding-block: 0.4rem;
  border-color: var(--accent-line);
}
</style>
