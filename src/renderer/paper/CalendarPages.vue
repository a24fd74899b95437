<script setup lang="ts">
import { useTemplateRef } from 'vue'
import type { PrintContentOf } from '@shared/print/printouts'
import { beforePrinting } from './before-printing'
import CalendarMonth from './CalendarMonth.vue'
import { pageHeight, scaleToFit } from './fit'

defineProps<{ matter: PrintContentOf<'calendar'> }>()
const pages = useTemplateRef('pages')

beforePrinting(() => {
  for (const page of pages.value ?? []) scaleToFit(page, pageHeight(), { least: 0.6, most: 1.2 })
})
</script>

<template>
  <article v-for="(sheet, index) in matter.sheets" :key="index" ref="pages">
    <header class="row">
      <h1 class="display">{{ sheet.title }}</h1>
      <p class="soft grow">{{ sheet.subtitle }}</p>
      <p
        v-if="sheet.isYear && sheet.months.some(({ days }) => days.some((day) => day.moons[0]))"
        class="soft"
      >
        ○ full moon, ● new moon
      </p>
    </header>
    <div class="months" :class="{ year: sheet.isYear, many: sheet.months.length > 6 }">
      <CalendarMonth
        v-for="(month, place) in sheet.months"
        :key="place"
        :month
        :is-small="sheet.isYear"
      />
    </div>
  </article>
</template>

<style scoped>
article {
  display: flex;
  flex-direction: column;
  gap: 0.5rem;
  min-height: var(--page-height);
  break-before: page;
}

header {
  align-items: baseline;
}

h1 {
  font-size: 2.6rem;
}

.months {
  display: grid;
  flex: 1;
  gap: 0.8em 1.4em;
  font-size: calc(var(--fit, 0.8) * 1rem);
}

.year {
  grid-template-columns: repeat(var(--across, 2), minmax(0, 1fr));
}

.many {
  --across: 3;
}
</style>
