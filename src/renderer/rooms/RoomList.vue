<script setup lang="ts">
/** A map's rooms, each a click from being entered, and the ways to key more. */
import { computed } from 'vue'
import { count } from '@shared/words'
import { send } from '../api/bridge'
import { useView } from '../api/use-view'
import { useMap } from '../stores/map-store'
import { usePages } from '../stores/page-store'
import { useResolver } from '../stores/resolver-store'
import { useScreen } from '../stores/screen-store'
import { vRoving } from '../ui/roving'
import { useKeying } from '../stores/keying-store'
import RoomKey from './RoomKey.vue'

const { sceneId, currentId } = defineProps<{ sceneId: string | null; currentId?: string | null }>()
const [map, pages, resolver, screen, keying] = [
  useMap(),
  usePages(),
  useResolver(),
  useScreen(),
  useKeying(),
]
const rooms = useView('rooms.list', () => (sceneId ? { scene: sceneId } : null))

const isDrawn = computed(() => map.sceneList?.scenes.find(({ id }) => id === sceneId)?.isDrawn)
const unplaced = computed(() => (isDrawn.value && rooms.value?.filter(({ spot }) => !spot)) || [])
const undrawn = computed(() =>
  isDrawn.value && rooms.value?.length === 0 ? map.otherScenes.filter((each) => !each.isDrawn) : [],
)

function place(scene: string): Promise<void> {
  screen.lookAt(scene)
  return map.placeRooms(scene)
}

async function adopt(scene: string, from: string): Promise<void> {
  await send('rooms.adopt', { scene, from })
  await place(scene)
}

async function add(scene: string): Promise<void> {
  const id = await send('room.create', { scene })
  if (id) pages.open({ kind: 'room', id }, { isEditing: true })
}
</script>

<template>
  <section class="stack" aria-label="Rooms">
    <template v-if="rooms?.length">
      <h3 class="caption">Rooms</h3>
      <ol v-roving>
        <li v-for="room in rooms" :key="room.id" class="row" :aria-current="room.id === currentId">
          <button class="name quiet grow" @click="pages.open({ kind: 'room', id: room.id })">
            <RoomKey :room />
            <span class="title clipped">{{ room.title }}</span>
            <span class="note soft small clipped">
              {{
                room.id === currentId ? 'here' : room.state === 'unseen' ? room.waiting : room.state
              }}
            </span>
          </button>
          <button
            v-if="room.id !== currentId"
            class="compact"
            :aria-label="`Enter ${room.key} ${room.title}`"
            @click="resolver.start({ id: 'enter-room', answers: { room: room.id } }, true)"
          >
            Enter
          </button>
        </li>
      </ol>
    </template>
    <div class="wrap">
      <template v-if="sceneId">
        <button v-if="unplaced.length > 0" class="compact primary" @click="place(sceneId)">
          Place {{ count(unplaced.length, 'room') }}
        </button>
        <button
          v-for="from in undrawn"
          :key="from.id"
          class="compact"
          @click="adopt(sceneId, from.id)"
        >
          <span class="clipped">Use the rooms of {{ from.name }}</span>
        </button>
      </template>
      <button class="compact" title="Or just paste it" @click="keying.text = ''">
        Rooms from a chapter…
      </button>
      <button v-if="sceneId && rooms?.length" class="compact" @click="add(sceneId)">Add one</button>
    </div>
  </section>
</template>

<style scoped>
section {
  --gap: 0.3rem;
}

ol {
  margin: 0;
  padding: 0;
  list-style: none;
}

li {
  gap: 0.25rem;

  > .compact {
    flex: none;
  }
}

li > button.name.quiet {
  justify-content: start;
  min-height: 2rem;
  margin-left: -0.2rem;
  padding: 0 0.2rem;
  color: var(--ink);
}

.note {
  flex: 1 1 0;
  text-align: left;
}

[aria-current='true'] .title {
  color: var(--accent-ink);
  font-weight: 700;
}
</style>
