<script setup lang="ts">
import { useTemplateRef } from 'vue'
import type { PrintContentOf } from '@shared/print/printouts'
import MarkdownText from '../page/MarkdownText.vue'
import { beforePrinting } from './before-printing'
import { pageHeight, scaleToFit } from './fit'

/** In letters. So few would be lost in two columns. */
const SHORT_PLAN = 600

defineProps<{ matter: PrintContentOf<'briefing'> }>()
const sheet = useTemplateRef('sheet')

// A plan too long for the smallest type runs on to another sheet, and is not cut.
beforePrinting(
  () => void (sheet.value && scaleToFit(sheet.value, pageHeight(), { least: 0.64, most: 1.16 })),
)
</script>

<template>
  <article ref="sheet">
    <header>
      <h1 class="display">{{ matter.heading }}</h1>
      <p class="soft">{{ matter.date }}</p>
    </header>
    <div class="columns">
      <section v-for="{ title, lines, more } in matter.parts" :key="title">
        <h2 class="rubric">{{ title }}</h2>
        <p v-for="({ label, text, isSecret }, index) in lines" :key="index" class="line">
          <b>{{ label }}</b> <i v-if="isSecret">(secret)</i> {{ text }}
        </p>
        <p v-if="more > 0" class="soft">and {{ more }} more</p>
      </section>
    </div>
    <div v-if="matter.plan?.text">
      <h2 class="rubric">The plan</h2>
      <MarkdownText
        :class="{ columns: matter.plan.text.length > SHORT_PLAN }"
        :source="matter.plan.text"
        audience="gm"
      />
    </div>
  </article>
</template>

<style scoped>
article {
  font-size: calc(var(--fit, 0.8) * 1rem);
  overflow-wrap: anywhere;
}

header {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  margin-bottom: 0.6em;
}

h1 {
  font-size: 2.4em;
}

h2 {
  margin-bottom: 0.3em;
  border-bottom: 0.75pt solid;
  font-size: 1.3em;
}

.columns {
  display: block;
  columns: 2;
  column-gap: 0.3in;
}

section {
  padding-bottom: 1em;
  break-inside: avoid;
}

.line {
  padding: 0 0 0.2em 1em;
  text-indent: -1em;
}

article :deep(img) {
  max-height: 6em;
}
</style>
