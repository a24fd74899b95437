<script setup lang="ts">
/** Slot tracks large enough to lay coins on. What fills a slot is drawn faintly under the coin. */
import type { Slot } from '@shared/blocks'
import GameIcon from '../ui/GameIcon.vue'

defineProps<{ rows: Slot[][] }>()
</script>

<template>
  <div v-for="(row, index) in rows" :key="index" class="track">
    <span v-for="(slot, at) in row" :key="at" class="coin" :class="slot.kind">
      <span v-if="index === 0" class="number">{{ at + 1 }}</span>
      <template v-if="slot.kind !== 'empty'">
        <GameIcon v-if="slot.icon" :name="slot.icon" />
        <b v-else>{{ slot.text ?? '✕' }}</b>
        <span class="clipped" :class="{ again: slot.label === row[at - 1]?.label }">{{
          slot.label
        }}</span>
      </template>
    </span>
  </div>
</template>

<style scoped>
.track {
  display: flex;
  flex-wrap: wrap;
  gap: 0.5mm;
  margin-top: 1mm;
  break-inside: avoid;
}

/* Eight fit across A4, and each takes a penny, a nickel or a twenty-cent piece. */
.coin {
  position: relative;
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  width: 22.9mm;
  height: 22.9mm;
  border: 1pt solid var(--rubric);
  border-radius: 50%;
  color: var(--ink-soft);
  font-size: 0.78rem;

  svg,
  b {
    color: var(--line-strong);
    font-size: 1.7rem;
    line-height: 1.15;
  }

  .clipped {
    max-width: 80%;
  }
}

/* "3 rations" under each of three coins would read as nine. */
.again {
  visibility: hidden;
}

/* An overload is soon put down, and must not push the sheet onto a second page. */
.track + .track .coin {
  width: 9mm;
  height: 9mm;
  border-style: dashed;

  svg,
  b {
    font-size: 1.2rem;
  }

  .clipped {
    display: none;
  }
}

.number {
  position: absolute;
  top: 0.8mm;
  color: var(--rubric);
  font-weight: 700;
}
</style>
