<script setup lang="ts">
import { STYLE_NAMES } from '@shared/print/handouts'
import { capitalised } from '@shared/words'
import GameIcon from '../ui/GameIcon.vue'
import { useHandouts } from './handouts-store'
import { KINDS } from '../printing/print-kinds'
import { usePrinting } from '../printing/printing-store'

const handouts = useHandouts()
const printing = usePrinting()
</script>

<template>
  <section class="stack" aria-label="Handouts">
    <div class="row">
      <h2 class="caption grow">Handouts</h2>
      <button id="new-handout" class="compact" @click="handouts.create()">New handout</button>
    </div>
    <button
      v-for="{ id, title, style, givenOn } in handouts.all"
      :key="id"
      class="entry"
      :aria-pressed="id === handouts.current?.id"
      @click="handouts.open(id)"
    >
      <b class="clipped">{{ title }}</b>
      <span class="small clipped">
        {{ capitalised(STYLE_NAMES[style]) }} · {{ givenOn ? `given ${givenOn}` : 'not given yet' }}
      </span>
    </button>
  </section>
  <section class="stack" aria-label="Print">
    <h2 class="caption">Print</h2>
    <button
      v-for="({ label, icon, hint }, kind) in KINDS"
      :key="kind"
      class="kind"
      @click="printing.open(kind)"
    >
      <GameIcon :name="icon" />
      <b>{{ label }}</b>
      <span class="soft small clipped">{{ hint }}</span>
    </button>
  </section>
</template>

<style scoped>
section {
  --gap: 0.3rem;

  & + & {
    margin-top: 0.6rem;
  }
}

.entry {
  display: grid;
  justify-content: stretch;
  gap: 0;
  text-align: left;
}

.kind {
  justify-content: flex-start;
  white-space: nowrap;
}
</style>
