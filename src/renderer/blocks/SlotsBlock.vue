<script setup lang="ts">
import type { BlockOf } from '@shared/blocks'
import GameIcon from '../ui/GameIcon.vue'

defineProps<{ block: BlockOf<'slots'> }>()

const TONES = { filled: 'plain', burden: 'arcane', wound: 'bad', empty: 'faint' }
</script>

<template>
  <div class="slots">
    <div v-for="(row, index) in block.rows" :key="index" class="track">
      <span
        v-for="(slot, at) in row"
        :key="at"
        class="slot"
        :class="slot.kind"
        :data-tone="TONES[slot.kind]"
        role="img"
        :aria-label="slot.label"
        :title="slot.label"
      >
        <GameIcon v-if="slot.icon" :name="slot.icon" />
        <template v-else>{{ slot.text ?? (slot.kind === 'wound' ? '✕' : '') }}</template>
      </span>
    </div>
  </div>
</template>

<style scoped>
.slots {
  display: grid;
  gap: 0.2rem;
}

.track {
  display: flex;
  gap: 0.2rem;
  min-width: 0;
}

.slot {
  display: grid;
  flex: 0 1 var(--slot, 1.75rem);
  place-items: center;
  min-width: 0;
  height: var(--slot, 1.75rem);
  overflow: hidden;
  border-radius: 0.25rem;
  background: var(--tone-wash);
  color: var(--tone);
  font-size: 0.75rem;
  font-weight: 700;

  svg {
    max-width: 90%;
    font-size: 1rem;
  }
}

.empty {
  border: 1px dashed var(--line-strong);
  background: none;
}
</style>
