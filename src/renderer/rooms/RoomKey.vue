<script setup lang="ts">
import { STATE_MARKS } from '@shared/map/rooms'
import type { RoomMarker } from '@shared/map/rooms'

defineProps<{ room: Pick<RoomMarker, 'key' | 'state'> }>()
</script>

<template>
  <span class="key" :data-state="room.state" :title="room.state">
    {{ room.key }}
    <span v-if="STATE_MARKS[room.state]" aria-hidden="true">{{ STATE_MARKS[room.state] }}</span>
  </span>
</template>

<style scoped>
.key {
  display: inline-flex;
  flex: none;
  align-items: center;
  justify-content: center;
  gap: 0.2em;
  min-width: 1.75em;
  height: 1.7em;
  padding-inline: 0.35em;
  border: 1px solid var(--line-strong);
  border-radius: 0.42em;
  background: var(--raised);
  font-size: 0.93rem;
  font-weight: 700;
}

[data-state='entered'] {
  border-color: var(--accent-line);
  background: var(--warn-wash);
  color: var(--accent-ink);
}

[data-state='cleared'],
[data-state='looted'] {
  border-color: currentcolor;
  background: var(--good-wash);
  color: var(--good);
}
</style>
