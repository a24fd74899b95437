<script setup lang="ts">
import { EXTRAS } from '@shared/display/settings'
import type { DisplayStatus, Extra } from '@shared/display/settings'
import { send } from '../api/bridge'
import { useDisplay } from './display-store'
import ShowingControls from './ShowingControls.vue'
import SizeControls from './SizeControls.vue'
import ViewControls from './ViewControls.vue'

const { status } = defineProps<{ status: DisplayStatus }>()
const display = useDisplay()

const EXTRA_NAMES: Record<Extra, string> = {
  date: 'Date',
  turns: 'Turn order',
  party: 'Party',
  supplies: 'Supplies',
  rolls: 'Public rolls',
  panels: 'Stakes and tasks',
  reach: 'Reach and path',
}

function flip(extra: Extra): void {
  const extras = EXTRAS.filter((each) => status.extras.includes(each) !== (each === extra))
  void display.set({ extras })
}

function moveTo({ target }: Event): void {
  const { value } = target as HTMLSelectElement
  void send('display.open', { screen: value === 'window' ? value : Number(value) })
}
</script>

<template>
  <div class="remote">
    <div class="stack">
      <img
        v-if="display.thumbnail"
        class="thumbnail"
        :src="display.thumbnail"
        alt="What the players see"
      />
      <div v-if="display.isOpen" class="row">
        <button
          class="grow"
          aria-keyshortcuts="b"
          :aria-pressed="status.isBlack"
          @click="display.set({ isBlack: !status.isBlack })"
        >
          Blackout <kbd aria-hidden="true">B</kbd>
        </button>
        <button
          class="grow"
          aria-keyshortcuts="f"
          :aria-pressed="status.isFrozen"
          @click="display.set({ isFrozen: !status.isFrozen })"
        >
          Freeze <kbd aria-hidden="true">F</kbd>
        </button>
        <button class="quiet" @click="send('display.close')">Close it</button>
      </div>
      <template v-else>
        <button class="primary" @click="send('display.open')">Open the player display</button>
        <p v-if="status.screens.length === 0" class="soft small">
          With no second screen to send it to, it opens as a window that you can drag.
        </p>
      </template>
      <p v-if="status.state === 'unplugged'" class="toned" data-tone="bad" role="status">
        Its screen is unplugged. It will come back as it was.
      </p>
      <p v-else-if="status.trouble" class="toned" data-tone="bad" role="status">
        It is black. {{ status.trouble }}
      </p>
      <p v-else-if="status.uncut" class="soft" role="status">Preparing the picture…</p>

      <button
        v-if="display.mapBehind"
        class="primary"
        aria-keyshortcuts="j"
        @click="display.show(display.mapBehind)"
      >
        Back to the map <kbd aria-hidden="true">J</kbd>
      </button>
      <div class="wrap extras small" role="group" aria-label="Also show">
        <label v-for="extra in EXTRAS" :key="extra" class="row">
          <input type="checkbox" :checked="status.extras.includes(extra)" @change="flip(extra)" />
          {{ EXTRA_NAMES[extra] }}
        </label>
      </div>
      <ViewControls v-if="status.frame" :frame="status.frame" />

      <template v-if="display.isOpen">
        <h2 class="caption">Screen</h2>
        <div class="row">
          <select
            class="grow"
            aria-label="Screen"
            :value="status.screenId ?? 'window'"
            @change="moveTo"
          >
            <option v-for="{ id, name } in status.screens" :key="id" :value="id">{{ name }}</option>
            <option value="window">In a window</option>
          </select>
          <button
            v-if="status.state === 'open'"
            title="Esc in that window leaves it"
            :aria-pressed="status.screenId !== null"
            @click="display.set({ isFullScreen: status.screenId === null })"
          >
            Full screen
          </button>
        </div>
        <SizeControls v-if="status.state === 'open'" :status />
      </template>
    </div>
    <ShowingControls :status />
  </div>
</template>

<style scoped>
.remote {
  display: grid;
  grid-template-columns: 23.5rem minmax(0, 1fr);
  align-items: start;
  gap: 1rem;
}

.thumbnail {
  width: 100%;
  aspect-ratio: 16 / 9;
  border-radius: 0.3rem;
  background: #000;
  object-fit: contain;
}

:deep(.caption) {
  margin-top: 0.3rem;
}

.extras {
  gap: 0.1rem 0.7rem;

  label {
    gap: 0.15rem;
  }
}
</style>
