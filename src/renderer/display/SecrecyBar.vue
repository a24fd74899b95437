<script setup lang="ts">
/** What the players do not know of a character, and the buttons that tell them. */
import { useView } from '../api/use-view'
import ActionButton from '../blocks/ActionButton.vue'

const { id } = defineProps<{ id: string }>()
const secrets = useView('audience.secrecy', () => ({ id }))
</script>

<template>
  <p v-for="{ says, button } in secrets" :key="says" class="secrecy row" data-tone="warn">
    <span class="grow clipped toned">{{ says }}</span>
    <ActionButton :button class="compact" />
  </p>
</template>

<style scoped>
.secrecy {
  padding: 0.2rem 0.2rem 0.2rem 0.6rem;
  border-radius: 0.4rem;
  background: var(--tone-wash);
}
</style>
