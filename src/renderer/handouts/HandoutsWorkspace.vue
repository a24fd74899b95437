<script setup lang="ts">
import EmptyState from '../ui/EmptyState.vue'
import HandoutEditor from './HandoutEditor.vue'
import { useHandouts } from './handouts-store'

const handouts = useHandouts()
</script>

<template>
  <HandoutEditor v-if="handouts.current" :key="handouts.current.id" :handout="handouts.current" />
  <EmptyState
    v-else-if="handouts.all"
    icon="scroll-unfurled"
    title="No handouts yet"
    hint="Write a letter, a wanted poster, a clipping or a page from a journal. Then print it, or show it to the players."
  >
    <button class="primary" @click="handouts.create()">Write a handout</button>
  </EmptyState>
</template>
