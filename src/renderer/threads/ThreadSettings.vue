<script setup lang="ts">
import { THREAD_KIND_NAMES } from '@shared/thread-terms'
import type { ThreadKind } from '@shared/thread-terms'
import { send, succeeds } from '../api/bridge'
import { inform } from '../api/messages'
import { useView } from '../api/use-view'
import { useOpenPage } from '../page/page-kind'
import PersonSelect from '../people/PersonSelect.vue'
import { valueOf } from '../ui/value-of'
import ClockSettings from './ClockSettings.vue'

const { id } = defineProps<{ id: string }>()
const open = useOpenPage()
const thread = useView('thread.view', () => ({ id }))

async function addSegment(): Promise<void> {
  const made = await send('segment.create', { threadId: id })
  if (made) open({ kind: 'segment', id: made }, { isEditing: true })
}

async function remove(title: string): Promise<void> {
  if (await succeeds('thread.remove', { id })) inform(`Deleted “${title}”. Undo brings it back.`)
}
</script>

<template>
  <footer v-if="thread" class="stack">
    <div class="row">
      <select
        :value="thread.kind"
        aria-label="Kind of thread"
        @change="send('thread.set', { id, kind: valueOf($event) as ThreadKind })"
      >
        <option v-for="({ one }, kind) in THREAD_KIND_NAMES" :key="kind" :value="kind">
          {{ one }}
        </option>
      </select>
      <PersonSelect
        class="grow"
        label="Whom it concerns"
        :chosen="thread.person?.id"
        @choose="send('thread.set', { id, personId: $event })"
      />
    </div>
    <ClockSettings v-if="thread.clock" :id :clock="thread.clock" />
    <div class="wrap">
      <button
        v-if="!thread.clock"
        class="compact"
        @click="send('thread.set', { id, clock: { steps: 4 } })"
      >
        Add a clock
      </button>
      <button class="compact" title="A scene that waits in a Region" @click="addSegment">
        Add a Segment
      </button>
      <span class="grow" />
      <button class="compact" @click="remove(thread.title)">Delete</button>
    </div>
  </footer>
</template>

<style scoped>
footer {
  --gap: 0.35rem;
}
</style>
