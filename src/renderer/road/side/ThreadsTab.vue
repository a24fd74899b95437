<script setup lang="ts">
import { shallowRef } from 'vue'
import type { Thread } from '@shared/road/threads'
import { useView } from '../../api/use-view'
import { useResolver } from '../../stores/resolver-store'
import ThreadDialog from './ThreadDialog.vue'

const resolver = useResolver()
const view = useView('threads.view')
const editing = shallowRef<Thread | null>(null)

const run = ({ id }: Thread, index: number): Promise<void> =>
  resolver.start({ id: 'run-segment', answers: { thread: id, segment: `${index}` } })
</script>

<template>
  <template v-if="view">
    <div class="wrap">
      <button class="compact" @click="editing = { id: '', title: '', segments: [] }">
        New Thread
      </button>
      <button class="compact" @click="resolver.start({ id: 'enter-region' })">
        Enter a Region
      </button>
      <span v-if="view.here" class="soft small">Now: {{ view.here }}</span>
    </div>
    <p v-if="view.threads.length === 0" class="card soft">
      A Thread is a plot in Segments, each waiting in a Region such as Town, Forest or Roads. On
      entering a Region you are offered its next ready Segment.
    </p>
    <section
      v-for="thread in view.threads"
      :key="thread.id"
      class="card stack"
      :aria-label="thread.title"
    >
      <h3>
        <button class="bare link display" @click="editing = thread">{{ thread.title }}</button>
      </h3>
      <p v-for="({ title, region, state }, index) in thread.segments" :key="index" class="row">
        <span class="grow" :class="{ soft: state !== 'ready' }">
          {{ title }} <span class="soft small">{{ region }}</span>
        </span>
        <button
          v-if="state === 'ready'"
          class="compact"
          :aria-label="`Run ${title}`"
          @click="run(thread, index)"
        >
          Run
        </button>
        <span v-else class="soft small">{{ state === 'done' ? 'done' : 'not ready' }}</span>
      </p>
    </section>
    <ThreadDialog
      v-if="editing"
      :thread="editing"
      :regions="view.regions"
      @close="editing = null"
    />
  </template>
</template>

<style scoped>
section {
  --gap: 0.25rem;
}

h3 button {
  font: 700 1.15rem var(--font-display);
}
</style>
