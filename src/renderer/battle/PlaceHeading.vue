<script setup lang="ts">
/** Between fights, the tracker says where play is. */
import { computed } from 'vue'
import type { WhereView } from '@shared/contract/rooms'
import { useMap } from '../stores/map-store'
import { usePages } from '../stores/page-store'
import { useSelection } from '../stores/selection-store'

const { where } = defineProps<{ where: WhereView }>()
const [map, pages, selection] = [useMap(), usePages(), useSelection()]

const away = computed(() => map.sceneId !== where.sceneId && map.scene)
const room = computed(() => map.rooms.find(({ id }) => id === where.roomId))

function showOverview(): void {
  pages.close()
  selection.select(null)
}
</script>

<template>
  <div class="heading row grow">
    <h2 class="display clipped">
      <button
        class="bare"
        tabindex="-1"
        title="Show where they are, and the rooms"
        @click="showOverview"
      >
        {{ away ? away.name : where.name }}
      </button>
    </h2>
    <span class="unseen">No fight yet</span>
    <p v-if="!away" class="soft small clipped">
      <button
        v-if="room"
        class="bare link"
        tabindex="-1"
        @click="pages.open({ kind: 'room', id: room.id })"
      >
        {{ room.title }}
      </button>
      {{ room && where.stay ? '·' : '' }} {{ where.stay }}
    </p>
  </div>
</template>

<style scoped>
.heading {
  flex-basis: 9rem;
  align-items: baseline;
}

h2 {
  font-size: 1.3rem;
}

p {
  flex: 1 1 0;
}
</style>
