<script setup lang="ts">
/** Discs to cut out, an inch across for each cell. */
import { computed } from 'vue'
import type { PrintContentOf } from '@shared/print/printouts'
import CheckBar from './CheckBar.vue'
import PortraitDisc from './PortraitDisc.vue'

const { matter } = defineProps<{ matter: PrintContentOf<'tokens'> }>()
const largestFirst = computed(() => matter.tokens.toSorted((a, b) => b.size - a.size))
</script>

<template>
  <CheckBar />
  <div class="tokens">
    <div
      v-for="(token, index) in largestFirst"
      :key="index"
      class="token"
      :class="token.side"
      :style="{ '--size': token.size, '--side': `var(--${token.side})` }"
    >
      <PortraitDisc :icon="token.icon" :portrait="token.portrait" />
      <b v-if="token.label" class="clipped">{{ token.label }}</b>
    </div>
  </div>
</template>

<style scoped>
.tokens {
  display: flex;
  flex-wrap: wrap;
  gap: 0.06in;
  margin-top: 0.12in;
}

.token {
  position: relative;
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  place-items: center;
  width: calc(var(--size) * 1in);
  height: calc(var(--size) * 1in);
  border: 0.05in solid color-mix(in srgb, var(--side) 55%, black);
  border-radius: 50%;
  background: var(--side);
  color: #fff;
  break-inside: avoid;
}

/* The sides differ in their rims too, for a printer with no colour. */
.foes {
  border-style: double;
  background-clip: padding-box;
}

.neutral {
  border-style: dotted;
  background-clip: padding-box;
}

b {
  position: absolute;
  bottom: 5%;
  max-width: 72%;
  padding: 0 0.4em;
  border: 0.5pt solid #000;
  border-radius: 1em;
  background: #fff;
  color: #000;
  font-size: 7.5pt;
  line-height: 1.25;
}

.saves-ink .token {
  border-color: #000;
  background: none;
  color: #000;
}
</style>
