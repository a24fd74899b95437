<script setup lang="ts">
import { ROOM_STATES } from '@shared/map/rooms'
import { capitalised } from '@shared/words'
import { send } from '../api/bridge'
import { useView } from '../api/use-view'
import { useResolver } from '../stores/resolver-store'
import ChoiceRow from '../ui/ChoiceRow.vue'
import PlaceLines from './PlaceLines.vue'

const { id } = defineProps<{ id: string }>()
const resolver = useResolver()
const room = useView('room.view', () => ({ id }))

const STATES = ROOM_STATES.map((state): [typeof state, string] => [state, capitalised(state)])
</script>

<template>
  <template v-if="room">
    <PlaceLines caption="Here" :lines="room.here" />
    <PlaceLines caption="Ways out" :lines="room.ways" />
    <div class="foot wrap">
      <ChoiceRow
        label="State of the room"
        :options="STATES"
        :model-value="room.state"
        @update:model-value="(state) => send('room.set', { id, state })"
      />
      <button
        class="compact quiet"
        @click="resolver.start({ id: 'grant', answers: { to: `room:${id}` } })"
      >
        Put something here…
      </button>
      <button
        v-if="!room.isPartyIn"
        class="compact quiet"
        @click="resolver.start({ id: 'enter-room', answers: { room: id } })"
      >
        Send some in…
      </button>
    </div>
  </template>
</template>

<style scoped>
.foot {
  margin-top: 0.3rem;
  font-size: var(--small);
}
</style>
