<script setup lang="ts">
/** Inches and centimetres, to be matched with a real ruler. */
defineProps<{ pixelsPerInch: number }>()

const SCALES = [
  { name: 'inches', inches: 1, parts: 4, marks: 40 },
  { name: 'centimetres', inches: 1 / 2.54, parts: 2, marks: 100 },
]
</script>

<template>
  <div class="rulers">
    <p class="display">Hold a ruler to the screen.</p>
    <figure v-for="{ name, inches, parts, marks } in SCALES" :key="name" :aria-label="name">
      <div class="rule" :style="{ '--unit': `${inches * pixelsPerInch}px`, '--parts': parts }">
        <span v-for="mark in marks" :key="mark">{{ mark - 1 }}</span>
      </div>
      <figcaption>{{ name }}</figcaption>
    </figure>
  </div>
</template>

<style scoped>
.rulers {
  position: absolute;
  inset: 0 0 0 6vw;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: center;
  gap: 1.5rem;
}

.rule {
  display: flex;
  height: 3.2rem;
  overflow: clip;
  background: #f1e6cc;
  color: #000;
}

span {
  flex: none;
  width: var(--unit);
  min-width: 0;
  padding-top: 1.6rem;
  background:
    linear-gradient(to right, #000 1px, transparent 0) 0 0 / 100% 100% no-repeat,
    linear-gradient(to right, #000 1px, transparent 0) 0 0 / calc(100% / var(--parts)) 30% repeat-x;
  font-size: min(1rem, calc(var(--unit) / 2));
  text-indent: 0.2em;
}
</style>
