<script setup lang="ts">
import { useView } from '../../api/use-view'
import { useResolver } from '../../stores/resolver-store'
import ThreadCard from '../../threads/ThreadCard.vue'
import { useNewThread } from '../../threads/use-new-thread'

const resolver = useResolver()
const regions = useView('road.regions')
const threads = useView('thread.list', { isOpen: true })
const write = useNewThread()
</script>

<template>
  <div class="wrap">
    <button class="compact" @click="write">New thread</button>
    <button class="compact" @click="resolver.start({ id: 'enter-region' })">Enter a Region</button>
    <span v-if="regions?.here" class="soft small">Now: {{ regions.here }}</span>
  </div>
  <p v-if="threads?.length === 0" class="card soft">
    A thread is a promise, a rumour or a plot that is still open. Its clock stops a journey when it
    fills, and its Segments wait in Regions such as Town, Forest or Roads.
  </p>
  <ThreadCard v-for="thread in threads" :key="thread.id" :thread />
</template>
