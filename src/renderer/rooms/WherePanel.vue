<script setup lang="ts">
/** With nobody selected: where the party is, or else the map being looked at, and what can be done. */
import { computed } from 'vue'
import { capitalised } from '@shared/words'
import { useView } from '../api/use-view'
import ActionButton from '../blocks/ActionButton.vue'
import { useCampaign } from '../stores/app-store'
import { useMap } from '../stores/map-store'
import { usePages } from '../stores/page-store'
import MarchingOrder from './MarchingOrder.vue'
import PlaceLines from './PlaceLines.vue'
import RoomList from './RoomList.vue'

const { words } = useCampaign().ruleset
const [map, pages] = [useMap(), usePages()]
const where = useView('where.view')

const away = computed(() => (map.sceneId !== where.value?.sceneId && map.scene) || null)
const page = computed(() => (away.value ? { kind: 'scene', id: away.value.id } : where.value?.page))
</script>

<template>
  <section v-if="where" class="card stack" aria-label="Where they are">
    <header class="row">
      <h2 class="display grow clipped">{{ away?.name ?? where.name }}</h2>
      <button
        v-if="page"
        class="compact quiet"
        :title="page.kind === 'scene' ? 'Its notes, its wandering table and its place' : undefined"
        @click="pages.open(page)"
      >
        Its page
      </button>
    </header>
    <p v-if="away?.hasFog && away.usesSight && map.party.length === 0" class="soft">
      The players are shown none of this until they come in. Choose “Bring the {{ words.party }}
      here”, or enter a room.
    </p>
    <PlaceLines :caption="capitalised(words.party)" :lines="where.groups" />
    <template v-if="!away">
      <div v-if="where.buttons.length > 0" class="wrap">
        <ActionButton v-for="button in where.buttons" :key="button.label" :button class="compact" />
        <MarchingOrder v-if="where.order.length > 1" :where />
      </div>
      <PlaceLines caption="Also here" :lines="where.others" />
      <PlaceLines caption="Ways on" :lines="where.ways" />
    </template>
    <RoomList :scene-id="map.sceneId ?? null" :current-id="where.roomId" />
  </section>
</template>

<style scoped>
h2 {
  font-size: 1.45rem;
}
</style>
