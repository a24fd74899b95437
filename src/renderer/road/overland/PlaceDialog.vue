<script setup lang="ts">
import { reactive } from 'vue'
import type { Cell } from '@shared/geometry/grid'
import { LODGING_NAMES } from '@shared/road/hexes'
import type { Place } from '@shared/road/overland'
import { succeeds } from '../../api/bridge'
import { useView } from '../../api/use-view'
import PageEditor from '../../page/PageEditor.vue'
import GameIcon from '../../ui/GameIcon.vue'
import EditorDialog from '../../ui/EditorDialog.vue'

const ICONS = {
  village: 'Village',
  castle: 'Town',
  'modern-city': 'City',
  hut: 'Hut',
  'tavern-sign': 'Tavern',
  'stone-tower': 'Tower',
  church: 'Temple',
  'ancient-ruins': 'Ruin',
  'cave-entrance': 'Cave',
  'gold-mine': 'Mine',
  'stone-bridge': 'Bridge',
  menhir: 'Landmark',
  'camping-tent': 'Camp',
  anchor: 'Harbour',
}

const { overlandId, cell, place } = defineProps<{ overlandId: string; cell: Cell; place?: Place }>()
const known = useView('road.regions')
const blank: Place = {
  id: '',
  name: '',
  overlandId,
  cell,
  icon: 'village',
  notes: '',
  lodging: 'roof',
  region: '',
  isSecret: false,
}
const draft = reactive({ ...(place ?? blank) })
</script>

<template>
  <EditorDialog
    :title="place?.name ?? 'A new place'"
    width="39rem"
    :save="() => succeeds('place.save', { place: draft })"
    :remove="place && (() => succeeds('place.remove', { id: draft.id }))"
  >
    <label class="field"
      ><span>Name</span><input v-model="draft.name" required maxlength="120"
    /></label>
    <div class="wrap" role="group" aria-label="Icon">
      <button
        v-for="(label, icon) in ICONS"
        :key="icon"
        type="button"
        class="compact"
        :aria-label="label"
        :title="label"
        :aria-pressed="draft.icon === icon"
        @click="draft.icon = icon"
      >
        <GameIcon :name="icon" />
      </button>
    </div>
    <div class="row">
      <label class="field grow">
        <span>A night here</span>
        <select v-model="draft.lodging">
          <option v-for="(label, value) in LODGING_NAMES" :key="value" :value>{{ label }}</option>
        </select>
      </label>
      <label class="field grow">
        <span>Region</span>
        <input
          v-model="draft.region"
          list="regions"
          placeholder="That of its hex"
          maxlength="120"
        />
        <datalist id="regions">
          <option v-for="region in known?.regions" :key="region" :value="region" />
        </datalist>
      </label>
    </div>
    <div class="field">
      <span>Notes, for you alone</span>
      <PageEditor v-model="draft.notes" label="Notes, for you alone" />
    </div>
    <label class="row"
      ><input v-model="draft.isSecret" type="checkbox" /> Keep it off the players’ map</label
    >
  </EditorDialog>
</template>
