<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import type { StatBlockView } from '@shared/contract/characters'
import { send } from '../api/bridge'
import StatBlock from '../blocks/StatBlock.vue'
import PrintButton from '../printing/PrintButton.vue'
import GameIcon from '../ui/GameIcon.vue'
import { provideEditing } from './editing'

const PageProse = defineAsyncComponent(() => import('../page/PageProse.vue'))

const { character } = defineProps<{ character: StatBlockView }>()
if (!character.isBuiltIn) provideEditing(() => character.id)
</script>

<template>
  <StatBlock :card="character">
    <PrintButton :character-id="character.id" />
    <button
      v-if="character.role !== 'template'"
      class="compact quiet"
      aria-label="Pin"
      title="Keep this stat block in view"
      :aria-pressed="character.pinned"
      @click="send('character.pin', { id: character.id, pinned: !character.pinned })"
    >
      <GameIcon name="pin" />
    </button>
    <template #notes><PageProse :of="{ kind: 'character', id: character.id }" /></template>
  </StatBlock>
</template>
