<script setup lang="ts">
/** The rows as they were read, under what each column will become. */
import { computed } from 'vue'
import { AS_NOTES, LEFT_OUT } from '@shared/imports'
import type { ImportChoices } from '@shared/contract/imports'
import type { PreviewGrid } from '@shared/imports'
import { capitalised } from '@shared/words'

const FATES = {
  new: { label: 'New', tone: 'good' },
  update: { label: 'Replaces', tone: 'warn' },
  same: { label: 'Unchanged', tone: 'faint' },
  both: { label: 'Both kept', tone: 'warn' },
  deleted: { label: 'Deleted here', tone: 'faint' },
  skipped: { label: 'Unticked', tone: 'faint' },
  wrong: { label: 'Left out', tone: 'bad' },
}

const { grid, choices } = defineProps<{
  grid: PreviewGrid
  choices: ImportChoices
  picksRows: boolean
}>()
const emit = defineEmits<{ choose: [changed: ImportChoices] }>()

const groups = computed(() => Map.groupBy(grid.uses, ({ group }) => group))
const skipped = computed(() => new Set(choices.skipped))
const isWhole = computed(() => grid.rows.length === grid.rowCount)

const match = (index: number, { target }: Event): void =>
  emit('choose', { uses: { ...choices.uses, [index]: (target as HTMLSelectElement).value } })

const toggle = (place: string): void =>
  emit('choose', { skipped: [...skipped.value.symmetricDifference(new Set([place]))] })

const toggleAll = (): void =>
  emit('choose', { skipped: skipped.value.size > 0 ? [] : grid.rows.map(({ place }) => place) })
</script>

<template>
  <div class="sheet scrolls" role="region" aria-label="Rows" tabindex="0">
    <table class="ruled" :class="{ crowded: grid.columns.length > 3 }">
      <thead>
        <tr>
          <th>
            <label v-if="picksRows && isWhole" class="row">
              <input type="checkbox" :checked="skipped.size === 0" @change="toggleAll" /> All
            </label>
            <span v-else class="unseen">Row</span>
          </th>
          <th v-for="{ index, heading, use } in grid.columns" :key="index">
            <span class="heading clipped">{{ heading }}</span>
            <select
              v-if="groups.size > 0"
              :value="use"
              :class="{ unmatched: use === AS_NOTES || use === LEFT_OUT }"
              :aria-label="`Read ${heading} as`"
              @change="match(index, $event)"
            >
              <optgroup v-for="[group, uses] in groups" :key="group" :label="group">
                <option v-for="{ value, label } in uses" :key="value" :value>{{ label }}</option>
              </optgroup>
            </select>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr
          v-for="{ place, cells, fate } in grid.rows"
          :key="place"
          :class="{ soft: fate === 'skipped' || fate === 'wrong' }"
        >
          <th scope="row">
            <component :is="picksRows ? 'label' : 'div'" class="row">
              <input
                v-if="picksRows"
                type="checkbox"
                :checked="!skipped.has(place)"
                @change="toggle(place)"
              />
              <span class="grow">{{ capitalised(place) }}</span>
              <span class="pill" :data-tone="FATES[fate].tone">{{ FATES[fate].label }}</span>
            </component>
          </th>
          <td
            v-for="{ index, use } in grid.columns"
            :key="index"
            :class="{ unused: use === LEFT_OUT }"
          >
            <div class="cell clipped" :title="cells[index]">{{ cells[index] }}</div>
          </td>
        </tr>
      </tbody>
    </table>
  </div>
  <p v-if="!isWhole" class="soft small">
    These are {{ grid.rows.length }} of its {{ grid.rowCount.toLocaleString('en') }} rows.
  </p>
</template>

<style scoped>
.sheet {
  min-height: 5rem;
  overflow: auto;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--card);
}

.sheet table.ruled {
  :is(th, td) {
    padding-inline: 0.45rem;
    vertical-align: middle;
    white-space: nowrap;
  }

  thead th {
    position: sticky;
    top: 0;
    z-index: 1;
    background: var(--raised);
    vertical-align: bottom;
  }

  th:last-child:not(:first-child) {
    width: 100%;
  }

  tbody .grow {
    min-width: max-content;
  }
}

.heading {
  display: block;
  max-width: 12rem;
}

.cell {
  max-width: 32rem;
}

.crowded .cell {
  max-width: 13rem;
}

select {
  min-height: 1.7rem;
  padding: 0 0.2rem;
  color: var(--ink);
  field-sizing: content;
}

select.unmatched {
  border-style: dashed;
  border-color: var(--warn);
  color: var(--warn);
}

.unused {
  color: var(--ink-soft);
  text-decoration: line-through;
}
</style>
