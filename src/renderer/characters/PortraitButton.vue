<script setup lang="ts">
import { send } from '../api/bridge'
import { useView } from '../api/use-view'

const { characterId } = defineProps<{ characterId: string }>()
const portrait = useView('portrait.view', () => ({ id: characterId }))

async function choose(): Promise<void> {
  const picture = await send('picture.add')
  if (picture) await send('portrait.set', { id: characterId, hash: picture.hash })
}
</script>

<template>
  <button class="compact" title="A picture for their token" @click="choose">
    <img v-if="portrait" :src="`/picture/${portrait}`" alt="" />
    Portrait…
  </button>
  <button
    v-if="portrait"
    class="compact quiet"
    aria-label="Remove the portrait"
    title="Remove the portrait"
    @click="send('portrait.set', { id: characterId, hash: null })"
  >
    ✕
  </button>
</template>

<style scoped>
img {
  width: 1.4rem;
  height: 1.4rem;
  border-radius: 50%;
  object-fit: cover;
}
</style>
