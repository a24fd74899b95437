<script setup lang="ts">
import { useView } from '../api/use-view'
import RoomKey from './RoomKey.vue'

const { id } = defineProps<{ id: string }>()
const room = useView('room.view', () => ({ id }))
</script>

<template>
  <RoomKey v-if="room" :room />
</template>
