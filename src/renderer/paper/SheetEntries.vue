<script setup lang="ts">
import type { SheetEntry } from '@shared/print/printouts'

defineProps<{ entries: SheetEntry[] }>()
</script>

<template>
  <dl class="entries">
    <div v-for="entry in entries" :key="entry.label" :class="entry.shape">
      <dt>{{ entry.label }}</dt>
      <dd>{{ entry.text }}</dd>
    </div>
  </dl>
</template>

<style scoped>
.entries {
  display: grid;
  grid-template-columns: repeat(var(--entries-across, 2), minmax(0, 1fr));
  gap: 0 1.5rem;

  div {
    display: flex;
    align-items: end;
    gap: 0.4rem;
    min-height: 1.85rem;
    padding-top: 0.2rem;
    border-bottom: 0.5pt solid var(--line);
    break-inside: avoid;
  }
}

dt {
  color: var(--ink-soft);
}

dd {
  min-width: 0;
  font-weight: 600;
  overflow-wrap: anywhere;
}

:is(.number, .tick) dd {
  flex: none;
  margin-left: auto;
}

.tick dd {
  width: 1.1rem;
  height: 1.1rem;
  margin-bottom: 0.2rem;
  border: 0.75pt solid var(--line-strong);
  line-height: 1;
  text-align: center;
}

.entries :is(.words, .list) {
  grid-column: 1 / -1;
  align-items: start;
  padding-top: 0.4rem;

  dt {
    flex: none;
  }
}

.entries .list {
  min-height: calc(1.85rem * var(--list-lines, 1));
}
</style>
