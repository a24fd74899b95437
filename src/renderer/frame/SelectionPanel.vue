<script setup lang="ts">
/** The selected character and what they can do, then whatever lies on the table. */
import { computed, defineAsyncComponent } from 'vue'
import { useView } from '../api/use-view'
import PanelCard from '../blocks/PanelCard.vue'
import TableButtons from '../blocks/TableButtons.vue'
import SecrecyBar from '../display/SecrecyBar.vue'
import CharacterActions from './CharacterActions.vue'
import LiveStatBlock from '../characters/LiveStatBlock.vue'
import { useResolver } from '../stores/resolver-store'
import { useScreen } from '../stores/screen-store'
import { useSelection } from '../stores/selection-store'

const PageBacklinks = defineAsyncComponent(() => import('../page/PageBacklinks.vue'))
const WherePanel = defineAsyncComponent(() => import('../rooms/WherePanel.vue'))

const resolver = useResolver()
const screen = useScreen()
const selection = useSelection()

/** While an action is aimed at someone, theirs are the numbers that the GM needs. */
const shownId = computed(() => resolver.target ?? selection.id)
const shown = useView('character.statBlock', () => (shownId.value ? { id: shownId.value } : null))
const pinned = useView('character.pinned')
const table = useView('table.view')
const hasPanels = computed(() => !screen.showsPanels && screen.workspace !== 'bestiary')
</script>

<template>
  <LiveStatBlock v-if="shown" :key="shown.id" :character="shown" />
  <p v-else-if="!resolver.view && screen.workspace !== 'battle'" class="soft">
    Click someone, or press <kbd>Alt 1</kbd>, to see their stat block and what they can do.
  </p>
  <template v-if="!resolver.view">
    <SecrecyBar v-if="shown" :id="shown.id" />
    <template v-if="hasPanels">
      <PanelCard v-for="panel in table?.panels" :key="panel.title" :panel />
    </template>
    <WherePanel v-if="!shown && screen.workspace === 'battle'" />
    <CharacterActions v-if="shown" :character="shown" />
    <template v-if="hasPanels">
      <PanelCard v-for="panel in table?.later" :key="panel.title" :panel />
    </template>
    <PageBacklinks v-if="shown" :of="{ kind: 'character', id: shown.id }" />
    <TableButtons v-if="shown?.role !== 'template'" :buttons="table?.buttons" />
    <template v-for="character in pinned" :key="character.id">
      <LiveStatBlock v-if="character.id !== shownId" :character />
    </template>
  </template>
</template>
