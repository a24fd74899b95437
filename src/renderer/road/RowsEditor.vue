<script setup lang="ts" generic="Row">
/** A list of like things in a form, with a line of controls for each. */
const rows = defineModel<Row[]>({ required: true })
const { blank } = defineProps<{
  noun: string
  /** Each heading, with its column's width. */
  columns: Record<string, string>
  blank: () => Row
  isOrdered?: boolean
}>()
defineSlots<{ default(props: { row: Row; index: number }): unknown }>()

function raise(index: number): void {
  const [above, row] = rows.value.slice(index - 1) as [Row, Row]
  rows.value = rows.value.toSpliced(index - 1, 2, row, above)
}
</script>

<template>
  <div class="rows" :style="{ '--columns': Object.values(columns).join(' ') }">
    <div v-if="rows.length > 0" class="line soft small" aria-hidden="true">
      <span v-for="(_width, heading) in columns" :key="heading">{{ heading }}</span>
    </div>
    <div
      v-for="(row, index) in rows"
      :key="index"
      class="line"
      role="group"
      :aria-label="`${noun} ${index + 1}`"
    >
      <slot :row :index />
      <span class="handles">
        <button
          v-if="isOrdered"
          type="button"
          class="compact quiet"
          aria-label="Move up"
          :disabled="index === 0"
          @click="raise(index)"
        >
          ↑
        </button>
        <button
          type="button"
          class="compact quiet"
          aria-label="Remove"
          @click="rows = rows.toSpliced(index, 1)"
        >
          ✕
        </button>
      </span>
    </div>
    <button type="button" class="compact" @click="rows = [...rows, blank()]">
      Add a {{ noun }}
    </button>
  </div>
</template>

<style scoped>
.rows {
  display: grid;
  grid-template-columns: var(--columns) auto;
  justify-items: start;
  gap: 0.25rem 0.4rem;

  > button {
    grid-column: 1 / -1;
  }
}

.line {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: subgrid;
  align-items: center;
  justify-self: stretch;
}

.handles {
  display: flex;
  grid-area: 1 / -2;
}
</style>
