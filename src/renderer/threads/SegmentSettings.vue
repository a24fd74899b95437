<script setup lang="ts">
import { SEGMENT_STATES } from '@shared/thread-terms'
import type { Segment } from '@shared/threads'
import { ask, send, succeeds } from '../api/bridge'
import { useView } from '../api/use-view'
import { useOpenPage } from '../page/page-kind'
import AutosavedInput from '../ui/AutosavedInput.vue'
import { valueOf } from '../ui/value-of'

const { id } = defineProps<{ id: string }>()
const open = useOpenPage()
const segment = useView('segment.view', () => ({ id }))
const known = useView('road.regions')

async function remove(threadId: string): Promise<void> {
  if (await succeeds('segment.remove', { id })) open({ kind: 'thread', id: threadId })
}
</script>

<template>
  <footer v-if="segment" class="stack">
    <div class="row">
      <AutosavedInput
        :name="`${id}/region`"
        class="grow"
        list="segment-regions"
        aria-label="Region"
        placeholder="The Region where it waits"
        maxlength="120"
        :stored="segment.region"
        :save="(region) => ask('segment.set', { id, region })"
      />
      <datalist id="segment-regions">
        <option v-for="region in known?.regions" :key="region" :value="region" />
      </datalist>
      <select
        :value="segment.state"
        aria-label="State"
        @change="send('segment.set', { id, state: valueOf($event) as Segment['state'] })"
      >
        <option v-for="(name, value) in SEGMENT_STATES" :key="value" :value>{{ name }}</option>
      </select>
    </div>
    <label class="row">
      <input
        type="checkbox"
        :checked="segment.runsTogether"
        @change="send('segment.set', { id, runsTogether: !segment.runsTogether })"
      />
      Run with the Region’s next one
    </label>
    <div class="wrap">
      <label class="row grow">
        <input
          type="checkbox"
          :checked="segment.altersMap"
          @change="send('segment.set', { id, altersMap: !segment.altersMap })"
        />
        Alters the map
      </label>
      <button class="compact" title="In its thread" @click="send('segment.raise', { id })">
        Move up
      </button>
      <button class="compact" @click="remove(segment.threadId)">Delete</button>
    </div>
  </footer>
</template>

<style scoped>
footer {
  --gap: 0.35rem;
}
</style>
