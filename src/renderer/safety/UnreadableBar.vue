<script setup lang="ts">
/** Records that are stored but cannot be read. The rest of the campaign plays meanwhile. */
import { ref } from 'vue'
import type { Unreadable } from '@shared/contract/records'
import { succeeds } from '../api/bridge'
import { inform } from '../api/messages'
import { useView } from '../api/use-view'

const OUTCOMES = {
  restore: 'Restored, as it was when it could last be read.',
  discard: 'Discarded. Undo brings it back.',
}

const records = useView('unreadable.list')
const isBusy = ref(false)

async function choose(way: keyof typeof OUTCOMES, { kind, id }: Unreadable): Promise<void> {
  isBusy.value = true
  if (await succeeds(`unreadable.${way}`, { kind, id })) inform(OUTCOMES[way])
  isBusy.value = false
}
</script>

<template>
  <section
    v-if="records?.length"
    class="stack scrolls"
    data-tone="bad"
    aria-label="Damaged records"
  >
    <div v-for="record in records" :key="`${record.kind} ${record.id}`" class="row">
      <p class="grow" role="alert">{{ record.message }} It is kept until you choose.</p>
      <button class="compact primary" :disabled="isBusy" @click="choose('restore', record)">
        Restore from a backup
      </button>
      <button class="compact" :disabled="isBusy" @click="choose('discard', record)">Discard</button>
    </div>
  </section>
</template>

<style scoped>
section {
  --gap: 0.4rem;
  max-height: 8rem;
  padding: 0.5rem 0.85rem;
  border-bottom: 1px solid var(--tone);
  background: var(--tone-wash);
}

p {
  overflow-wrap: anywhere;
}

button {
  flex: none;
}
</style>
