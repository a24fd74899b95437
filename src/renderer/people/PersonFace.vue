<script setup lang="ts">
import type { PersonRow } from '@shared/people'
import GameIcon from '../ui/GameIcon.vue'

defineProps<{ person: PersonRow }>()
</script>

<template>
  <img v-if="person.portrait" class="face" :src="`/picture/${person.portrait}`" alt="" />
  <span v-else class="face"><GameIcon :name="person.icon" /></span>
</template>

<style scoped>
.face {
  display: grid;
  flex: none;
  place-items: center;
  width: 2.2em;
  height: 2.2em;
  border-radius: 50%;
  background: var(--plain-wash);
  color: var(--ink-soft);
  font-size: 1.45em;
  object-fit: cover;
}
</style>
