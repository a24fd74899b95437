<script setup lang="ts">
/** All that can be shown. They are buttons, since a drop-down would show each thing that it passed. */
import { computed, reactive, ref } from 'vue'
import type { DisplayChoice } from '@shared/contract/display'
import type { DisplayStatus, Showing } from '@shared/display/settings'
import { matcher } from '@shared/search'
import { send } from '../api/bridge'
import { useView } from '../api/use-view'
import ChoiceTile from './ChoiceTile.vue'
import { useDisplay } from './display-store'
import ShowButton from './ShowButton.vue'

/** With more than this, a box narrows them. */
const FEW = 16

const { status } = defineProps<{ status: DisplayStatus }>()
const display = useDisplay()
const choices = useView('display.choices')
const query = ref('')

const card = reactive<Showing & { kind: 'title' }>(
  status.showing.kind === 'title'
    ? { ...status.showing }
    : { kind: 'title', heading: '', line: '' },
)

const groups = computed(() => {
  const fits = query.value.trim() ? matcher(query.value) : () => true
  const listed = (choices.value ?? []).filter(({ name, group }) => group !== 'Party' && fits(name))
  return Map.groupBy(listed, ({ group }): DisplayChoice['group'] => group)
})
</script>

<template>
  <div class="stack">
    <div class="row">
      <ShowButton :showing="{ kind: 'party' }">Party panel</ShowButton>
      <button @click="send('display.addPictures')">Add pictures…</button>
      <input
        v-if="(choices?.length ?? 0) > FEW"
        v-model="query"
        class="grow"
        type="search"
        aria-label="Find something to show"
        placeholder="Find"
      />
    </div>
    <form class="row" @submit.prevent="display.show(card)">
      <input
        v-model.trim="card.heading"
        class="grow"
        aria-label="Title"
        placeholder="A title"
        maxlength="200"
      />
      <input
        v-model.trim="card.line"
        class="grow"
        aria-label="Line below"
        placeholder="A line below"
        maxlength="200"
      />
      <button :aria-pressed="display.isShowing(card)">Title card</button>
    </form>
    <div class="shelves stack scrolls">
      <section v-for="[group, items] in groups" :key="group" role="group" :aria-label="group">
        <h2 class="caption">{{ group }}</h2>
        <div class="shelf">
          <ChoiceTile v-for="choice in items" :key="choice.ref.id" :choice />
        </div>
      </section>
      <p v-if="!choices?.some(({ picture }) => picture)" class="soft small">
        Pictures that you add wait here, unseen, until you click one or type “show” and its name.
      </p>
    </div>
  </div>
</template>

<style scoped>
.shelves {
  max-height: calc(100vh - 12rem);
  padding: 2px;
}

.shelf {
  display: flex;
  flex-wrap: wrap;
  align-items: start;
  gap: 0.35rem;
  margin-top: 0.2rem;
}
</style>
