<script setup lang="ts">
import { useView } from '../api/use-view'
import { useResolver } from '../stores/resolver-store'

const { id } = defineProps<{ id: string }>()
const resolver = useResolver()
const thread = useView('thread.view', () => ({ id }))

const call = (action: string) => ({ id: action, answers: { thread: id } })
</script>

<template>
  <button v-if="thread?.isOpen" class="compact" @click="resolver.start(call('close-thread'))">
    Close it…
  </button>
  <button v-else-if="thread" class="compact" @click="resolver.start(call('reopen-thread'), true)">
    Reopen
  </button>
</template>
