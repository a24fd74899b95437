<script setup lang="ts">
import { useScreen } from '../stores/screen-store'

defineProps<{ id: string }>()
const screen = useScreen()
</script>

<template>
  <button class="compact" @click="screen.lookAt(id)">Open the map</button>
</template>
