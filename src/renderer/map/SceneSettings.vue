<script setup lang="ts">
import type { FieldValue, FieldView } from '@shared/fields'
import type { Scene } from '@shared/map/scene'
import { refuse } from '@shared/refusal'
import { ask, send } from '../api/bridge'
import { usePrinting } from '../printing/printing-store'
import PageBacklinks from '../page/PageBacklinks.vue'
import { useCampaign } from '../stores/app-store'
import FieldControl from '../ui/FieldControl.vue'
import ModalDialog from '../ui/ModalDialog.vue'
import { useMap } from '../stores/map-store'
import { choosePicture } from './scene-picture'
import SceneSwitch from './SceneSwitch.vue'
import { faultIn, settingsFields, settingsWith } from './settings-fields'

const { scene } = defineProps<{ scene: Scene }>()
const emit = defineEmits<{ close: [] }>()
const [map, printing] = [useMap(), usePrinting()]
const { unit } = useCampaign().ruleset.words

async function save(field: FieldView, value: FieldValue): Promise<unknown> {
  const fault = faultIn(field, value)
  if (fault) refuse(fault)
  return ask('scene.set', { scene: scene.id, settings: settingsWith(scene, field.key, value) })
}

function closeAnd(next: () => unknown): void {
  next()
  emit('close')
}
</script>

<template>
  <ModalDialog title="Map settings" width="36rem" @close="$emit('close')">
    <div class="fields">
      <FieldControl
        v-for="field in settingsFields(scene, unit.many)"
        :key="field.key"
        :owner="scene.id"
        :field
        :save="(_key, value) => save(field, value)"
      />
    </div>
    <SceneSwitch :scene setting="showsGrid">Draw the grid</SceneSwitch>
    <SceneSwitch :scene setting="showsWalls"
      >Draw the walls as masonry, which players see once revealed</SceneSwitch
    >
    <div class="wrap">
      <button @click="closeAnd(() => choosePicture(scene.id))">
        {{ scene.picture ? 'Change the picture…' : 'Lay a picture on it…' }}
      </button>
      <template v-if="scene.picture">
        <button @click="closeAnd(() => (map.tool = 'fit'))">Fit the grid</button>
        <button @click="send('scene.setPicture', { scene: scene.id, hash: null })">
          Remove the picture
        </button>
      </template>
    </div>
    <PageBacklinks :of="{ kind: 'scene', id: scene.id }" />
    <template #footer>
      <button @click="closeAnd(() => send('scene.remove', { scene: scene.id }))">
        Remove this map
      </button>
      <button @click="closeAnd(() => send('scene.copy', { scene: scene.id }))">Duplicate</button>
      <button @click="closeAnd(() => printing.open('maps', [scene.id]))">Print…</button>
      <span class="grow" />
      <button class="primary" @click="$emit('close')">Done</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.fields {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 0.6rem;
}

.fields > :first-child {
  grid-column: 1 / -1;
}
</style>
