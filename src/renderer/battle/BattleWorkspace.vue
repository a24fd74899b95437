<script setup lang="ts">
import { useView } from '../api/use-view'
import BattleMap from '../map/BattleMap.vue'
import KeyingDialogs from '../rooms/KeyingDialogs.vue'
import FightRoster from './FightRoster.vue'
import FightTracker from './FightTracker.vue'

const fight = useView('fight.view')
</script>

<template>
  <div v-if="fight" class="battle">
    <FightTracker :fight />
    <BattleMap>
      <template #without-map><FightRoster :fight /></template>
    </BattleMap>
    <KeyingDialogs />
  </div>
</template>

<style scoped>
.battle {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
}
</style>
