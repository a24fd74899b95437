<script setup lang="ts">
/** An empty screen says what to do next. The slot holds the buttons that do it. */
import GameIcon from './GameIcon.vue'

defineProps<{ icon: string; title: string; hint: string }>()
</script>

<template>
  <div class="empty stack">
    <GameIcon :name="icon" class="emblem" />
    <h2 class="display">{{ title }}</h2>
    <p class="soft">{{ hint }}</p>
    <div class="wrap"><slot /></div>
  </div>
</template>

<style scoped>
.empty {
  align-items: center;
  max-width: 28rem;
  margin: auto;
  padding: 2rem 1rem;
  text-align: center;
}

.emblem {
  color: var(--line-strong);
  font-size: 3.4rem;
}

.wrap {
  justify-content: center;
}
</style>
