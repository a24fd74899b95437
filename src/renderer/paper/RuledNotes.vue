<script setup lang="ts">
/** Lines to write on, in whatever room is left of a page. */
const MOST_LINES = 30
</script>

<template>
  <div class="notes">
    <h2 class="rubric">Notes</h2>
    <hr v-for="line in MOST_LINES" :key="line" />
  </div>
</template>

<style scoped>
.notes {
  flex: 1 1 0;
  min-height: 0.75in;
  overflow: clip;
  contain: size;
}

h2 {
  border-bottom: 1pt solid;
}

hr {
  height: 0.3in;
  margin: 0;
  border: 0;
  border-bottom: 0.5pt solid var(--line);
}
</style>
