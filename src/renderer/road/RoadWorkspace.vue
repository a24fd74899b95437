<script setup lang="ts">
import { ref } from 'vue'
import { useView } from '../api/use-view'
import ClockPills from '../threads/ClockPills.vue'
import CalendarPanel from './calendar/CalendarPanel.vue'
import NoOverland from './overland/NoOverland.vue'
import OverlandMap from './overland/OverlandMap.vue'
import { useRoad } from '../stores/road-store'

const road = useRoad()
const overland = useView('overland.view', () => ({ overland: road.overland }))
const isBlank = ref(false)
</script>

<template>
  <div class="road">
    <div class="clocks wrap"><ClockPills /></div>
    <div v-if="road.span === 'days'" class="land">
      <OverlandMap
        v-if="overland"
        :key="overland.id"
        :overland
        :is-blank
        @vue:mounted="isBlank = false"
      />
      <NoOverland v-else-if="overland === null" @paint="isBlank = true" />
    </div>
    <CalendarPanel :class="{ grow: road.span !== 'days' }" />
  </div>
</template>

<style scoped>
.road {
  display: flex;
  flex-direction: column;
}

.clocks {
  padding: 0.3rem 0.7rem;
  border-bottom: 1px solid var(--line);
  background: var(--panel);

  &:not(:has(*)) {
    display: none;
  }
}

.land {
  display: grid;
  flex: 1;
  min-height: 0;
  overflow: hidden;
  border-bottom: 1px solid var(--line);
}
</style>
