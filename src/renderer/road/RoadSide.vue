<script setup lang="ts">
import { defineAsyncComponent, ref } from 'vue'
import { send } from '../api/bridge'
import { useView } from '../api/use-view'
import { usePages } from '../stores/page-store'
import { useResolver } from '../stores/resolver-store'
import { useRoad } from '../stores/road-store'
import JourneyTab from './side/JourneyTab.vue'

const TABS = {
  Journey: JourneyTab,
  Routine: defineAsyncComponent(() => import('./side/RoutineTab.vue')),
  Encounters: defineAsyncComponent(() => import('./side/WildsTab.vue')),
  Threads: defineAsyncComponent(() => import('./side/ThreadsTab.vue')),
  Table: defineAsyncComponent(() => import('./side/TableTab.vue')),
}

const road = useRoad()
const pages = usePages()
const resolver = useResolver()
const tab = ref<keyof typeof TABS>('Journey')
const plan = useView('road.plan', () => ({ group: road.group }))

const start = (id: string): Promise<void> =>
  resolver.start({ id, answers: { group: road.group } }, true)
</script>

<template>
  <section v-if="plan" class="stack" aria-label="The Road">
    <p v-if="pages.current" class="brief row">
      <b class="clipped">{{ plan.heading }}</b>
      <span class="grow soft clipped">{{ plan.summary }}</span>
      <button class="bare link small" title="Close the page" @click="pages.close">
        The journey
      </button>
    </p>
    <template v-else>
      <div v-if="plan.groups.length > 1" class="wrap" role="group" aria-label="Groups">
        <button
          v-for="{ value, label } in plan.groups"
          :key="value"
          class="compact"
          :aria-pressed="value === plan.id"
          @click="road.group = value"
        >
          {{ label }}
        </button>
      </div>
      <header>
        <h2 class="display" :title="plan.heading">{{ plan.heading }}</h2>
        <p class="soft row">
          <span class="grow">{{ plan.summary }}</span>
          <button
            v-if="plan.hasRoute"
            class="bare link small"
            @click="send('road.setRoute', { group: plan.id, waypoints: [] })"
          >
            Drop the route
          </button>
        </p>
      </header>
      <div class="tabs" role="group" aria-label="Parts of the Road">
        <button
          v-for="(_, name) in TABS"
          :key="name"
          class="compact quiet grow"
          :aria-pressed="tab === name"
          @click="tab = name"
        >
          {{ name }}
        </button>
      </div>
      <component :is="TABS[tab]" v-bind="tab === 'Journey' || tab === 'Routine' ? { plan } : {}" />
    </template>
    <footer class="row">
      <button class="primary grow" aria-keyshortcuts="T" @click="start('travel-on')">
        Travel until something happens <kbd aria-hidden="true">T</kbd>
      </button>
      <button
        aria-keyshortcuts="E"
        title="Keep the routine until dawn (E)"
        @click="start('pass-days')"
      >
        End day
      </button>
    </footer>
  </section>
</template>

<style scoped>
section {
  --gap: 0.45rem;
}

h2 {
  display: -webkit-box;
  overflow: hidden;
  font-size: 1.5rem;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}

.brief {
  white-space: nowrap;
}

.tabs {
  display: flex;

  button {
    flex-basis: auto;
    padding-inline: 0.2rem;
  }
}

footer {
  position: sticky;
  bottom: -0.3rem;
  gap: 0.3rem;
  margin-block: -0.3rem;
  padding-block: 0.3rem;
  background: var(--panel);
  font-size: 0.93rem;
  white-space: nowrap;

  button {
    padding-inline: 0.45rem;
  }
}
</style>
