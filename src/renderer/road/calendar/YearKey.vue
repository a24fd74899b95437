<script setup lang="ts">
/** The year's days are too small for words, so their colours need explaining. */
const MEANINGS = {
  warn: 'Event or encounter',
  arcane: 'Omen or festival',
  bad: 'Supplies short',
  good: 'Arrival ahead',
  plain: 'Something happened',
}
</script>

<template>
  <ul class="wrap" aria-label="Key to the colours">
    <li v-for="(meaning, tone) in MEANINGS" :key="tone" class="pill" :data-tone="tone">
      {{ meaning }}
    </li>
    <li class="soft small">Open a day to read it.</li>
  </ul>
</template>
