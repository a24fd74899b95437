<script setup lang="ts">
import { pictureAddress } from '@shared/markdown/references'

defineProps<{ id: string }>()
</script>

<template>
  <img :src="pictureAddress(id)" alt="" />
</template>

<style scoped>
img {
  max-width: 100%;
  max-height: 16rem;
  object-fit: contain;
}
</style>
