<script setup lang="ts">
import { useView } from '../api/use-view'
import { useResolver } from '../stores/resolver-store'

const { id } = defineProps<{ id: string }>()
const resolver = useResolver()
const room = useView('room.view', () => ({ id }))

const enter = ({ shiftKey }: MouseEvent): unknown =>
  resolver.start({ id: 'enter-room', answers: { room: id } }, !shiftKey)
</script>

<template>
  <span v-if="room?.isPartyIn" class="pill" data-tone="warn">They are here</span>
  <button
    v-else-if="room"
    class="compact primary"
    title="With Shift, choose who goes"
    @click="enter"
  >
    Enter
  </button>
</template>
