<script setup lang="ts">
import { LONGEST_KEY } from '@shared/map/rooms'
import { ask, succeeds } from '../api/bridge'
import { useView } from '../api/use-view'
import { useMap } from '../stores/map-store'
import { usePages } from '../stores/page-store'
import { useScreen } from '../stores/screen-store'
import AutosavedInput from '../ui/AutosavedInput.vue'

const { id } = defineProps<{ id: string }>()
const [map, pages, screen] = [useMap(), usePages(), useScreen()]
const room = useView('room.view', () => ({ id }))

function place(sceneId: string): void {
  screen.lookAt(sceneId)
  void map.placeRooms(sceneId, id)
}

async function remove(): Promise<void> {
  if (await succeeds('room.remove', { id })) pages.close()
}
</script>

<template>
  <div v-if="room" class="wrap">
    <label class="row soft small">
      Key
      <AutosavedInput
        :name="`${id}/key`"
        :stored="room.key"
        :save="(key) => ask('room.set', { id, key })"
        :maxlength="LONGEST_KEY"
        size="3"
      />
    </label>
    <button v-if="room.canBePlaced" class="compact" @click="place(room.sceneId)">
      {{ room.spot ? 'Place again' : 'Place it' }}
    </button>
    <button class="compact" @click="remove">Remove</button>
  </div>
</template>
