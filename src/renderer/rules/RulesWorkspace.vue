<script setup lang="ts">
/** The tables of a cardboard screen, and the ruleset's own editors. */
import { computed, defineAsyncComponent, ref, useTemplateRef, watch } from 'vue'
import { useView } from '../api/use-view'
import PanelCard from '../blocks/PanelCard.vue'
import { isWide } from '../blocks/width'
import { usePrinting } from '../printing/printing-store'
import { useLibrary } from '../stores/library-store'
import { useCampaign } from '../stores/app-store'
import { vRoving } from '../ui/roving'
import GameFileButtons from './GameFileButtons.vue'
import { narrowed } from './narrowed'
import { useRulesSearch } from './search-store'

const ContentLibrary = defineAsyncComponent(() => import('../library/ContentLibrary.vue'))

const library = useLibrary()
const kinds = useView('content.kinds')
const shownKind = computed(() => kinds.value?.find(({ kind }) => kind === library.kind))
const campaign = useCampaign()
const reference = useView('rules.reference', () => (library.kind ? null : {}))
const house = useView('rules.house')
const printing = usePrinting()
const search = useRulesSearch()
const showsWorkshop = ref(false)
const scroller = useTemplateRef('scroller')

const panels = computed(() => narrowed(reference.value ?? [], search.query))

watch(
  () => search.query,
  () => {
    showsWorkshop.value = false
    library.kind = null
  },
)

const jumpTo = (place: number): void =>
  scroller.value?.querySelector('.panels')?.children[place]?.scrollIntoView()
</script>

<template>
  <div class="rules stack">
    <nav v-roving class="kinds wrap" aria-label="Reference and content">
      <button :aria-pressed="!shownKind" @click="library.open(null)">Quick reference</button>
      <button
        v-for="{ kind, heading } in kinds"
        :key="kind"
        :aria-pressed="kind === library.kind"
        @click="library.open(kind)"
      >
        {{ heading }}
      </button>
    </nav>
    <ContentLibrary v-if="shownKind" :key="shownKind.kind" :of="shownKind" />
    <template v-else>
      <div class="row">
        <input
          v-model="search.query"
          class="grow"
          type="search"
          aria-label="Search the quick reference"
          placeholder="Search the quick reference"
        />
        <button
          v-if="house?.workshop.length"
          :aria-pressed="showsWorkshop"
          @click="showsWorkshop = !showsWorkshop"
        >
          Workshop
        </button>
        <GameFileButtons v-if="campaign.ruleset.isFile" />
        <button @click="printing.open('reference')">Print…</button>
      </div>
      <nav
        v-if="!showsWorkshop && panels.length > 1"
        v-roving
        class="wrap"
        aria-label="Jump to a table"
      >
        <button
          v-for="({ title }, place) in panels"
          :key="title"
          class="compact quiet"
          @click="jumpTo(place)"
        >
          {{ title }}
        </button>
      </nav>
      <div ref="scroller" class="scrolls" tabindex="0" role="region" aria-label="Quick reference">
        <PanelCard
          v-if="showsWorkshop && house"
          :panel="{ title: 'Workshop', blocks: house.workshop }"
        />
        <div v-else class="panels">
          <PanelCard
            v-for="panel in panels"
            :key="panel.title"
            :panel
            :class="{ wide: isWide(panel) }"
          />
        </div>
        <p v-if="reference && panels.length === 0" class="soft">
          Nothing in the quick reference matches.
        </p>
      </div>
    </template>
  </div>
</template>

<style scoped>
.rules {
  container-type: inline-size;
  padding: 0.85rem 0.85rem 0;
}

nav:not(.kinds) {
  gap: 0;
  margin-block: -0.25rem;
}

.panels {
  columns: 23rem;
  column-gap: 0.6rem;

  section {
    margin-bottom: 0.6rem;
    break-inside: avoid;
  }
}

@container (width < 75rem) {
  .wide {
    column-span: all;
  }

  /* A margin at the foot of a column is dropped. */
  section:not(.wide) + .wide {
    margin-top: 0.6rem;
  }
}

/* Half of a large screen is room enough for any table, and its rows are easier to follow. */
@container (width >= 75rem) {
  .panels {
    columns: 2;
  }
}
</style>
