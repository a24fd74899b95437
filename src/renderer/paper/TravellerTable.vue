<script setup lang="ts">
/** What each traveller carries, as boxes to cross off, and how they stand. */
import type { TravelGroup } from '@shared/print/printouts'

const { group } = defineProps<{ group: TravelGroup }>()

/** With nobody in the group yet, there are lines to write them on. */
const NOBODY = { name: '', held: group.stores.map(() => 0), measured: group.measures.map(() => '') }
const travellers = group.travellers.length > 0 ? group.travellers : [NOBODY, NOBODY, NOBODY, NOBODY]

const BOXES = { aLine: 10, most: 40 }

const boxesFor = (amount: number): number =>
  Math.min(BOXES.most, Math.max(1, Math.ceil(amount / BOXES.aLine)) * BOXES.aLine)
</script>

<template>
  <section>
    <h2 class="rubric">
      {{ group.name }} <span class="soft">{{ group.supplies.join(' · ') }}</span>
    </h2>
    <table class="ruled">
      <thead>
        <tr>
          <td />
          <th v-for="label in group.stores" :key="label" class="store">{{ label }}</th>
          <th v-for="label in group.measures" :key="label" class="measure">{{ label }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="({ name, held, measured }, row) in travellers" :key="row">
          <td class="name">{{ name }}</td>
          <td v-for="(amount, column) in held" :key="column">
            <span class="row">
              <b>{{ name && amount }}</b>
              <span class="boxes">
                <i v-for="box in boxesFor(amount)" :key="box" :class="{ full: box <= amount }" />
              </span>
            </span>
          </td>
          <td v-for="(value, column) in measured" :key="column" class="measure">
            <b>{{ value }}</b>
          </td>
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
h2 {
  border-bottom: 1pt solid;

  span {
    margin-left: 0.6rem;
    font: 1rem var(--font);
  }
}

table.ruled td {
  padding-block: 0.4rem;
  vertical-align: middle;
}

tr {
  break-inside: avoid;
}

.name {
  min-width: 1.3in;
  font: 700 1.2rem/1.1 var(--font-display);
  overflow-wrap: anywhere;
}

table.ruled .store {
  padding-left: 2.3rem;
}

table.ruled .measure {
  width: 0.6in;
  text-align: center;
}

.row b {
  min-width: 1.8rem;
  text-align: right;
}

.boxes {
  display: grid;
  grid-template-columns: repeat(10, auto);
  gap: 0.15rem;

  i {
    width: 1.1rem;
    height: 1.1rem;
    border: 0.75pt solid;
    border-radius: 2px;
  }
}
</style>
