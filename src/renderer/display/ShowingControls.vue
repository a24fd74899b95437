<script setup lang="ts">
/** Chooses what the players see. */
import { computed, reactive } from 'vue'
import { isMap } from '@shared/display/settings'
import type { DisplayStatus, Showing } from '@shared/display/settings'
import { send } from '../api/bridge'
import { useView } from '../api/use-view'
import { useDisplay } from './display-store'

const { status } = defineProps<{ status: DisplayStatus }>()
const display = useDisplay()
const choices = useView('display.choices')

const card = reactive<Showing & { kind: 'title' }>(
  status.showing.kind === 'title'
    ? { ...status.showing }
    : { kind: 'title', heading: '', line: '' },
)

/** Lists of buttons, since a drop-down would show each thing that the arrow keys passed. */
const lists = computed((): Record<string, { name: string; showing: Showing }[]> => {
  const { scenes = [], handouts = [], hasOverland } = choices.value ?? {}
  return {
    Maps: [
      ...(hasOverland ? [{ name: 'Overland', showing: { kind: 'overland' } as const }] : []),
      ...scenes.map(({ id, name }) => ({ name, showing: { kind: 'scene', id } as const })),
    ],
    Handouts: handouts.map(({ id, name }) => ({ name, showing: { kind: 'handout', id } as const })),
  }
})

async function showPicture(): Promise<void> {
  const picture = await send('picture.add')
  if (picture) await display.show({ kind: 'picture', hash: picture.hash })
}
</script>

<template>
  <div class="lists">
    <section v-for="(items, title) in lists" :key="title" role="group" :aria-label="title">
      <h2 class="caption">{{ title }}</h2>
      <div class="list scrolls">
        <button
          v-for="({ name, showing }, index) in items"
          :key="index"
          class="compact quiet"
          :title="name"
          :aria-pressed="display.isShowing(showing)"
          @click="display.show(showing)"
        >
          <span class="clipped">{{ name }}</span>
        </button>
        <p v-if="items.length === 0" class="soft small">None yet.</p>
      </div>
    </section>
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
  <div class="row">
    <button
      class="grow"
      :aria-pressed="display.isOpen && status.showing.kind === 'picture'"
      @click="showPicture"
    >
      A picture…
    </button>
    <button
      v-if="status.lastMap && !isMap(status.showing)"
      class="grow primary"
      @click="display.show(status.lastMap)"
    >
      Back to the map
    </button>
  </div>
</template>

<style scoped>
.lists {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0.5rem;
}

.list {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  max-height: 8rem;
  margin-top: 0.2rem;

  button {
    justify-content: start;
    outline-offset: -2px;
  }
}
</style>
