<script setup lang="ts">
import { watchEffect } from 'vue'
import { useView } from '../api/use-view'
import DisplayButton from '../display/DisplayButton.vue'
import RoadButton from '../road/RoadButton.vue'
import RoadClock from '../road/RoadClock.vue'
import { useCampaign } from '../stores/app-store'
import { useScreen } from '../stores/screen-store'
import UndoButtons from './UndoButtons.vue'
import { WORKSPACES } from './workspaces'

const { words } = useCampaign().ruleset
const screen = useScreen()
const name = useView('campaign.name')

watchEffect((onCleanup) => {
  document.title = name.value ? `${name.value} · Bothy` : 'Bothy'
  onCleanup(() => (document.title = 'Bothy'))
})
</script>

<template>
  <header>
    <h1 class="display clipped" :title="name">{{ name }}</h1>
    <nav aria-label="Workspaces">
      <button
        v-for="({ id, label }, index) in WORKSPACES"
        :key="id"
        :aria-current="screen.workspace === id ? 'page' : undefined"
        :title="`Ctrl ${index + 1}`"
        :data-entrance="screen.workspace === id || undefined"
        @click="screen.workspace = id"
      >
        {{ label(words) }}
      </button>
    </nav>
    <div class="tools row">
      <RoadClock />
      <UndoButtons />
      <DisplayButton />
      <RoadButton />
    </div>
  </header>
</template>

<style scoped>
header {
  display: flex;
  grid-column: 1 / -1;
  align-items: center;
  height: 3.4rem;
  padding-right: 0.8rem;
  border-bottom: 1px solid var(--line);
}

h1 {
  flex: 0 1000 clamp(17rem, 19.3vw, 22rem);
  padding: 0 0.5rem 0 1rem;
  font-size: 1.5rem;
}

nav {
  display: flex;
  align-self: stretch;
  margin-right: auto;

  button {
    padding: 2px 0.62rem 0;
    border: 0;
    border-bottom: 2px solid transparent;
    border-radius: 0;
    background: none;
    color: var(--ink-soft);
    outline-offset: -3px;

    &:hover,
    &[aria-current] {
      color: var(--ink);
    }

    &[aria-current],
    &[aria-current]:hover:enabled {
      border-color: var(--accent-line);
    }
  }
}

.tools {
  padding-left: 0.6rem;
  white-space: nowrap;
}
</style>
