<script setup lang="ts">
/** A shop's stock: to buy from, and in its form to edit. */
import { ref } from 'vue'
import { capitalised } from '@shared/words'
import { ask, send, succeeds } from '../api/bridge'
import { useView } from '../api/use-view'
import ActionButton from '../blocks/ActionButton.vue'
import AutosavedInput from '../ui/AutosavedInput.vue'
import PlaceSelect from './PlaceSelect.vue'

const { id } = defineProps<{ id: string; isEditing?: boolean }>()
const shop = useView('shop.view', () => ({ id }))
const typed = ref('')

const COLUMNS = { price: 'Price', count: 'Left' } as const

async function stock(): Promise<void> {
  if (await succeeds('shop.stock', { id, text: typed.value })) typed.value = ''
}
</script>

<template>
  <div v-if="shop" class="stack" role="group" aria-label="Stock">
    <template v-if="isEditing">
      <div class="wrap">
        <PlaceSelect
          :places="shop.places"
          :where="shop.where"
          @choose="send('shop.move', { id, where: $event })"
        />
        <ActionButton :button="shop.roll" />
      </div>
      <form class="row" @submit.prevent="stock">
        <input
          v-model="typed"
          class="grow"
          aria-label="Add to the stock"
          placeholder="3 lanterns, rope"
        />
        <button>Add</button>
      </form>
    </template>
    <p v-if="shop.rows.length === 0" class="soft">Nothing is in stock.</p>
    <table v-else>
      <thead>
        <tr class="caption">
          <th>Stock</th>
          <th v-for="heading in COLUMNS" :key="heading">{{ heading }}</th>
          <td />
        </tr>
      </thead>
      <tbody>
        <tr v-for="row in shop.rows" :key="`${row.line} ${row.name}`">
          <th scope="row" :title="row.detail" dir="auto">{{ capitalised(row.name) }}</th>
          <td v-for="(heading, field) in COLUMNS" :key="field" :class="field">
            <AutosavedInput
              v-if="isEditing && row.line !== null"
              :name="`${id}/${row.name}/${field}`"
              :stored="row[field]"
              :save="(value) => ask('shop.setLine', { id, line: row.line ?? 0, field, value })"
              :aria-label="`${heading}: ${row.name}`"
              placeholder="any"
            />
            <template v-else>{{ row[field] }}</template>
          </td>
          <td class="buttons">
            <ActionButton :button="row.buy" class="compact" :aria-label="`Buy ${row.name}`" />
            <button
              v-if="isEditing && row.line !== null"
              class="compact quiet"
              :aria-label="`Stop selling ${row.name}`"
              @click="send('shop.dropLine', { id, line: row.line })"
            >
              ✕
            </button>
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
table {
  width: 100%;
  border-collapse: collapse;
}

th {
  font-weight: inherit;
  text-align: left;
  overflow-wrap: anywhere;
}

th,
td {
  padding: 0.1rem 0.3rem 0.1rem 0;
}

.price {
  white-space: nowrap;
}

.price :deep(input) {
  width: 7rem;
}

.count :deep(input) {
  width: 3.4rem;
}

.buttons {
  text-align: right;
  white-space: nowrap;
}
</style>
