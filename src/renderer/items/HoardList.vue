<script setup lang="ts">
/** The stash, the party's carts, and every hoard that waits somewhere. */
import { ref } from 'vue'
import { LONGEST_NAME } from '@shared/characters'
import { ask, send } from '../api/bridge'
import { useView } from '../api/use-view'
import BlockList from '../blocks/BlockList.vue'
import PageLink from '../page/PageLink.vue'
import FieldControl from '../ui/FieldControl.vue'
import { numberField } from '../ui/fields'
import PlaceSelect from './PlaceSelect.vue'

const list = useView('hoard.list')
const name = ref('')
const where = ref('party')

async function add(): Promise<void> {
  if (await send('hoard.create', { name: name.value, where: where.value })) name.value = ''
}
</script>

<template>
  <div v-if="list" class="stack">
    <form class="row" @submit.prevent="add">
      <input
        v-model="name"
        class="grow"
        dir="auto"
        :maxlength="LONGEST_NAME"
        aria-label="New hoard’s name"
        placeholder="A cart, a chest, a dragon’s hoard"
      />
      <PlaceSelect :places="list.places" :where @choose="where = $event" />
      <button class="primary">Add</button>
    </form>
    <div class="hoards">
      <section
        v-for="hoard in list.hoards"
        :key="hoard.id"
        class="card stack"
        role="group"
        :aria-label="hoard.panel.title"
      >
        <header class="row">
          <h2 class="display grow clipped">
            <template v-if="hoard.isFixed">{{ hoard.panel.title }}</template>
            <PageLink v-else :to="{ kind: 'hoard', id: hoard.id }" :name="hoard.name">{{
              hoard.name
            }}</PageLink>
          </h2>
          <span v-if="hoard.isFixed" class="soft">
            {{ list.places.find(({ value }) => value === hoard.where)?.label }}
          </span>
          <template v-else>
            <PlaceSelect
              :places="list.places"
              :where="hoard.where"
              @choose="send('hoard.move', { id: hoard.id, where: $event })"
            />
            <button
              class="compact quiet"
              :aria-label="`Remove ${hoard.name}`"
              @click="send('hoard.remove', { id: hoard.id })"
            >
              ✕
            </button>
          </template>
        </header>
        <BlockList :blocks="hoard.panel.blocks" />
        <FieldControl
          v-if="!hoard.isFixed && hoard.where === 'party'"
          :owner="hoard.id"
          :field="
            numberField('limit', 'Most that it bears (0 for no limit)', hoard.limit ?? 0, {
              min: 0,
              max: 1_000_000,
            })
          "
          :save="(_, limit) => ask('hoard.setLimit', { id: hoard.id, limit: Number(limit) })"
        />
      </section>
    </div>
  </div>
</template>

<style scoped>
.hoards {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr));
  align-items: start;
  gap: 0.55rem;
}

section {
  --gap: 0.4rem;
}

h2 {
  font-size: 1.15rem;
}
</style>
