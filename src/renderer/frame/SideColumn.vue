<script setup lang="ts">
/** The right of the screen: the open page, whoever is selected, and the action under way. */
import { computed, defineAsyncComponent } from 'vue'
import { keyOf } from '../page/page-kind'
import PinnedPage from '../page/PinnedPage.vue'
import ResolverPanel from '../resolver/ResolverPanel.vue'
import { useCampaign } from '../stores/app-store'
import { usePages } from '../stores/page-store'
import { useResolver } from '../stores/resolver-store'
import { useSelection } from '../stores/selection-store'
import GroupPanel from './GroupPanel.vue'
import PowerOffers from './PowerOffers.vue'
import SelectionPanel from './SelectionPanel.vue'
import type { Workspace } from './workspaces'

const PagePanel = defineAsyncComponent(() => import('../page/PagePanel.vue'))

const { workspace } = defineProps<{ workspace?: Workspace }>()
const { words } = useCampaign().ruleset
const pages = usePages()
const resolver = useResolver()
const selection = useSelection()

const isGroup = computed(() => selection.group.length > 1)
const side = computed(() =>
  isGroup.value ? GroupPanel : selection.id ? undefined : workspace?.side,
)

/** An open page shares the column with whoever is selected or the journey, or else with the action. */
const showsSide = computed(() =>
  pages.current
    ? (selection.ids.length > 0 || workspace?.id === 'road') &&
      !resolver.view &&
      !pages.trail.isEditing
    : !(side.value && resolver.view),
)
</script>

<template>
  <aside
    class="stack"
    :class="{ acting: resolver.view, reading: pages.current }"
    aria-label="Selection and action"
  >
    <nav v-if="pages.pinned.length > 0" class="wrap" aria-label="Pinned pages">
      <PinnedPage v-for="page in pages.pinned" :key="keyOf(page)" :of="page" />
    </nav>
    <PowerOffers />
    <PagePanel v-if="pages.current" :page="pages.current" class="page" />
    <div v-show="showsSide" class="side stack scrolls">
      <button
        v-if="workspace?.side && !side && !resolver.view && !pages.current"
        class="back compact quiet"
        @click="selection.select(null)"
      >
        ‹ Back to the {{ workspace.label(words) }} <kbd aria-hidden="true">Esc</kbd>
      </button>
      <component :is="side ?? SelectionPanel" />
    </div>
    <ResolverPanel v-if="resolver.view && !resolver.isCentral" :view="resolver.view" />
  </aside>
</template>

<style scoped>
aside {
  min-height: 0;
  padding: 0.8rem;
}

nav:empty {
  display: none;
}

.side {
  margin: -0.3rem -0.8rem;
  padding: 0.3rem 0.8rem;
}

.side > :deep(*) {
  flex-shrink: 0;
}

.back {
  align-self: start;
  margin-top: -0.3rem;
}

.acting :deep(.stat-block .notes) {
  display: none;
}

/* The action takes the room it needs, and the stat block what is left. */
.acting .side {
  flex-shrink: 1000;
  margin-block: -1px;
  padding-block: 1px;
}

/* A page is never squeezed past reading. */
aside > .page {
  flex: 1 0 0;
  min-height: 40%;
  margin-top: -0.4rem;
}

/* But an action's outcome must be seen before it is applied. */
.acting > .page {
  min-height: 22%;
}

.reading .side {
  max-height: 45%;
}
</style>
