<script setup lang="ts">
import { succeeds } from '../api/bridge'
import { useScreen } from '../stores/screen-store'

const { id } = defineProps<{ id: string }>()
const screen = useScreen()

async function open(): Promise<void> {
  if (await succeeds('scene.use', { scene: id })) screen.workspace = 'battle'
}
</script>

<template>
  <button class="compact" @click="open">Open the map</button>
</template>
