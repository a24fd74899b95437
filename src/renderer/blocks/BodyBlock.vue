<script setup lang="ts">
import { inject } from 'vue'
import type { BlockOf } from '@shared/blocks'
import { PRESS } from './controls'

defineProps<{ block: BlockOf<'body'> }>()
const press = inject(PRESS, null)
</script>

<template>
  <div class="figure">
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <circle cx="50" cy="10" r="7.5" />
      <path d="M39 24h22l-3 30H42z" />
      <path class="limb" d="M38 25 28 39l-8 14M62 25l10 14 8 14M45 55l-4 20-2 20M55 55l4 20 2 20" />
    </svg>
    <component
      :is="press && part.button ? 'button' : 'span'"
      v-for="part in block.parts"
      :key="part.label"
      class="part"
      :data-tone="part.tone"
      :style="{ left: `${part.x}%`, top: `${part.y}%` }"
      @click="part.button && press?.(part.button)"
    >
      <span class="label">{{ part.label }}</span>
      <b v-if="part.text">{{ part.text }}</b>
    </component>
  </div>
</template>

<style scoped>
.figure {
  position: relative;
  width: 100%;
  max-width: 22rem;
  margin: 0.6rem auto;
  aspect-ratio: 1;
}

svg {
  fill: var(--plain-wash);
  stroke: var(--plain-wash);
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 4;
}

.limb {
  fill: none;
  stroke-width: 7.5;
}

.part {
  position: absolute;
  display: flex;
  flex-direction: column;
  gap: 0;
  width: max-content;
  max-width: 30%;
  min-height: 1.72rem;
  justify-content: center;
  padding: 0.1rem 0.4rem;
  border: 1px solid var(--line-strong);
  border-radius: 0.4rem;
  background: var(--tone-wash);
  color: var(--tone);
  font-size: 0.8rem;
  line-height: 1.15;
  text-align: center;
  translate: -50% -50%;
}
</style>
