<script setup lang="ts">
/** A portrait cut to a circle, or the icon that stands in for one. It fills its parent. */
import { ref } from 'vue'
import GameIcon from '../ui/GameIcon.vue'
import { beforePrinting } from './before-printing'
import { portraitDisc } from './portraits'

const { portrait } = defineProps<{ icon: string; portrait: string | null }>()
const address = ref<string>()

if (portrait) beforePrinting(async () => void (address.value = await portraitDisc(portrait)))
</script>

<template>
  <img v-if="address" :src="address" alt="" />
  <GameIcon v-else :name="icon" />
</template>

<style scoped>
img {
  width: 100%;
  height: 100%;
}

svg.icon {
  width: 68%;
  height: 68%;
}
</style>
