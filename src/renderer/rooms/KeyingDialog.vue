<script setup lang="ts">
/** Shows how a chapter will be split before any room is made. */
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue'
import type { ChapterPreview } from '@shared/contract/rooms'
import { messageOf } from '@shared/refusal'
import { count } from '@shared/words'
import { ask, send } from '../api/bridge'
import { useImporting } from '../imports/importing-store'
import { useMap } from '../stores/map-store'
import { useScreen } from '../stores/screen-store'
import ModalDialog from '../ui/ModalDialog.vue'
import RoomKey from './RoomKey.vue'

const { pasted } = defineProps<{ pasted: string }>()
const emit = defineEmits<{ close: [] }>()
const [map, screen, importing] = [useMap(), useScreen(), useImporting()]
const [file, accept] = [useTemplateRef('file'), useTemplateRef('accept')]

const text = ref(pasted)
const scene = ref(map.sceneId ?? null)
const skipped = ref<number[]>([])
const preview = shallowRef<ChapterPreview>()
const problem = ref('')

const kept = computed(
  () => preview.value?.rooms.filter(({ line }) => !skipped.value.includes(line)) ?? [],
)
const target = computed(() => map.sceneList?.scenes.find(({ id }) => id === scene.value))

watch(text, () => (skipped.value = []))
watch(
  [text, scene],
  async (_now, _before, onCleanup) => {
    let isStale = false
    onCleanup(() => (isStale = true))
    try {
      const split = await ask('rooms.preview', { scene: scene.value, text: text.value })
      if (!isStale) [preview.value, problem.value] = [split, '']
    } catch (error) {
      if (!isStale) [preview.value, problem.value] = [undefined, messageOf(error)]
    }
  },
  { immediate: true },
)

// What was pasted on the map needs only Enter.
watch(preview, () => pasted && accept.value?.focus(), { once: true, flush: 'post' })

function toggle(line: number): void {
  const others = skipped.value.filter((each) => each !== line)
  skipped.value = others.length < skipped.value.length ? others : [...others, line]
}

async function readFile(): Promise<void> {
  text.value = (await file.value?.files?.[0]?.text()) ?? text.value
}

function importInstead(): void {
  emit('close')
  importing.offer({ text: text.value })
}

async function makeRooms(): Promise<void> {
  const id = await send('rooms.key', {
    scene: scene.value,
    text: text.value,
    skipped: skipped.value,
  })
  if (!id) return
  emit('close')
  screen.lookAt(id)
  if (target.value?.isDrawn) await map.placeRooms(id)
}
</script>

<template>
  <ModalDialog title="Rooms from a chapter" width="64rem" @close="$emit('close')">
    <div class="halves">
      <textarea
        v-model="text"
        aria-label="The chapter"
        placeholder="Paste a chapter here. A room begins at each numbered heading, such as “3. Cellar”, “Area 12a: Crypt” or “**4 – Well**”."
      />
      <p v-if="problem" class="toned" data-tone="bad" role="alert">{{ problem }}</p>
      <p v-else-if="!preview?.rooms.length" class="soft">
        {{
          text.trim() ? 'No line of this is a numbered heading.' : 'Its rooms will be listed here.'
        }}
      </p>
      <ol v-else class="scrolls" aria-label="Its rooms">
        <li
          v-for="room in preview.rooms"
          :key="room.line"
          :class="{ skipped: !kept.includes(room) }"
        >
          <label class="row" title="Untick a heading that begins no room">
            <input type="checkbox" :checked="kept.includes(room)" @change="toggle(room.line)" />
            <RoomKey :room="{ key: room.key, state: 'unseen' }" />
            <b class="clipped">{{ room.title }}</b>
            <span v-if="room.waiting" class="pill clipped" data-tone="bad">{{ room.waiting }}</span>
            <span v-if="room.replaces" class="pill" data-tone="warn">replaces its page</span>
          </label>
          <p class="soft small clipped">{{ room.opening }}</p>
        </li>
        <li v-if="preview.hasRest" class="soft small">The rest becomes the map’s own page.</li>
      </ol>
    </div>
    <template #footer>
      <input ref="file" type="file" accept=".md,.markdown,.txt" hidden @change="readFile" />
      <button @click="file?.click()">From a file…</button>
      <button v-if="pasted" class="quiet" @click="importInstead">These are not rooms</button>
      <span class="grow" />
      <label class="row soft">
        On
        <select v-model="scene">
          <option v-for="{ id, name } in map.sceneList?.scenes" :key="id" :value="id">
            {{ name }}
          </option>
          <option :value="null">No map</option>
        </select>
      </label>
      <button ref="accept" class="primary" :disabled="kept.length === 0" @click="makeRooms">
        Make {{ kept.length > 0 ? count(kept.length, 'room') : 'rooms' }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.halves {
  display: grid;
  grid-template: min(34rem, 62vh) / minmax(0, 2fr) minmax(0, 3fr);
  gap: 1rem;
}

textarea {
  font-size: var(--small);
  resize: none;
}

ol {
  margin: 0;
  padding: 0;
  list-style: none;
}

li {
  padding-block: 0.2rem;

  p {
    margin-left: 3.65rem;
  }
}

.skipped b {
  color: var(--ink-soft);
  text-decoration: line-through;
}

select {
  max-width: 14rem;
  color: var(--ink);
}
</style>
