<script setup lang="ts" generic="Row">
/** A list of like things in a form, with a line of controls for each. */
import { nextTick, useTemplateRef } from 'vue'

const rows = defineModel<Row[]>({ required: true })
const { blank } = defineProps<{
  noun: string
  /** Each heading, with its column's width. */
  columns: Record<string, string>
  blank: () => Row
  isOrdered?: boolean
}>()
defineSlots<{ default(props: { row: Row; index: number }): unknown }>()

const list = useTemplateRef('list')

/** The keyboard follows the row, or falls back on the button that adds one. */
async function change(changed: Row[], focusOn: number, control: string): Promise<void> {
  rows.value = changed
  await nextTick()
  const line = list.value?.querySelectorAll('[role=group]')[focusOn]
  const next = line?.querySelector(control) ?? list.value?.lastElementChild
  if (next instanceof HTMLElement) next.focus()
}

const add = (): unknown => change([...rows.value, blank()], rows.value.length, 'input')

const remove = (index: number): unknown => change(rows.value.toSpliced(index, 1), index, 'input')

function raise(index: number): void {
  const [above, row] = rows.value.slice(index - 1) as [Row, Row]
  void change(
    rows.value.toSpliced(index - 1, 2, row, above),
    index - 1,
    index > 1 ? 'button' : 'input',
  )
}
</script>

<template>
  <div ref="list" class="rows" :style="{ '--columns': Object.values(columns).join(' ') }">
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
        <button type="button" class="compact quiet" aria-label="Remove" @click="remove(index)">
          ✕
        </button>
      </span>
    </div>
    <button type="button" class="compact" @click="add">Add a {{ noun }}</button>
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
