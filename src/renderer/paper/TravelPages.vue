<script setup lang="ts">
import type { PrintContentOf } from '@shared/print/printouts'
import { capitalised, listed } from '@shared/words'
import TravellerTable from './TravellerTable.vue'

defineProps<{ matter: PrintContentOf<'travel'> }>()
</script>

<template>
  <article class="travel">
    <header>
      <p class="rubric">Travel sheet</p>
      <h1 class="display">{{ matter.date }}</h1>
      <p class="soft">{{ matter.conditions.map(capitalised).join(' · ') }}</p>
    </header>
    <TravellerTable v-for="(group, index) in matter.groups" :key="index" :group />
    <h2 class="rubric">
      The days ahead
      <span class="soft"
        >A box for the miles of each {{ listed(matter.watches).toLowerCase() }}</span
      >
    </h2>
    <ol class="days">
      <li v-for="(day, index) in matter.days" :key="index">
        <b>{{ day.date }}</b>
        <span v-if="day.weekday" class="soft small">{{ day.weekday }}</span>
        <span v-for="{ label } in day.moons" :key="label" class="note small">{{ label }}</span>
        <span v-for="note in day.notes" :key="note" class="note small">{{ note }}</span>
        <i v-for="secret in day.secrets" :key="secret" class="small">Secret: {{ secret }}</i>
        <span class="watches"><span v-for="watch in matter.watches" :key="watch" /></span>
      </li>
    </ol>
  </article>
</template>

<style scoped>
.travel {
  display: flex;
  flex-direction: column;
  gap: 0.8rem;
  min-height: var(--page-height);
}

h1 {
  font-size: 2.4rem;
}

h2 {
  margin-bottom: -0.5rem;

  span {
    margin-left: 0.6rem;
    font: var(--small) var(--font);
  }
}

.days {
  display: grid;
  flex: 1;
  grid-template-columns: repeat(7, minmax(0, 1fr));
  border: solid var(--line-strong);
  border-width: 0.75pt 0 0 0.75pt;
}

li {
  display: flex;
  flex-direction: column;
  min-height: 0.8in;
  padding: 0.25rem 0.3rem 0;
  border: solid var(--line-strong);
  border-width: 0 0.75pt 0.75pt 0;
  line-height: 1.2;
  overflow-wrap: anywhere;
  break-inside: avoid;
}

.note {
  color: var(--rubric);
}

.watches {
  display: flex;
  height: 0.25in;
  margin: auto -0.3rem 0;
  border-top: 0.5pt solid var(--line);

  span {
    flex: 1;
  }

  span + span {
    border-left: 0.5pt solid var(--line);
  }
}
</style>
