<script setup lang="ts">
import { computed } from 'vue'
import { useMap } from '../stores/map-store'
import MarkWay from './MarkWay.vue'

const { id } = defineProps<{ id: string }>()
const map = useMap()
const mark = computed(() => map.marks.find((each) => each.id === id))
</script>

<template>
  <div v-if="mark" class="wrap"><MarkWay :mark /></div>
</template>
