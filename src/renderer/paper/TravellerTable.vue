<script setup lang="ts">
/** What each traveller carries, as boxes to cross off, and how they stand. */
import type { TravelGroup } from '@shared/printouts'

defineProps<{ group: TravelGroup }>()

const BOXES = 10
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
          <th v-for="label in [...group.stores, ...group.measures]" :key="label">{{ label }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="({ name, held, measured }, row) in group.travellers" :key="row">
          <td class="name">{{ name }}</td>
          <td v-for="(amount, column) in held" :key="column">
            <span class="boxes row">
              <b>{{ amount }}</b>
              <i v-for="box in BOXES" :key="box" :class="{ full: box <= amount }" />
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
  font: 700 1.2rem/1.1 var(--font-display);
  overflow-wrap: anywhere;
}

.measure {
  width: 0.75in;
}

.boxes {
  gap: 0.15rem;

  b {
    min-width: 1.6rem;
  }

  i {
    width: 1.1rem;
    height: 1.1rem;
    border: 0.75pt solid;
    border-radius: 2px;
  }
}
</style>
