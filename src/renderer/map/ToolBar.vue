<script setup lang="ts">
/** The tools: one stop for Tab, and a digit each. */
import { computed } from 'vue'
import { useResolver } from '../stores/resolver-store'
import GameIcon from '../ui/GameIcon.vue'
import { useKey } from '../ui/keys'
import { focusByArrows } from './arrow-focus'
import { useMap } from '../stores/map-store'
import type { ToolId } from '../stores/map-store'
import { TOOLBAR } from './tools'
import { useKinds } from './tools/kinds'

const emit = defineEmits<{ keyed: [] }>()
const [map, resolver] = [useMap(), useResolver()]
const { chosen: kind, chooseNext } = useKinds(map)

const inHand = computed(() => TOOLBAR.find(({ id }) => id === map.tool))

/** From elsewhere a digit only comes back to the map. There, it goes on to the tool's next kind. */
function takeUp(tool: ToolId): void {
  if (map.tool === tool && document.activeElement?.role === 'application') chooseNext()
  map.tool = tool
  emit('keyed')
}

// While an action is under way, digits are dice.
TOOLBAR.forEach(({ id }, index) =>
  useKey(`${index + 1}`, () => (!resolver.view || resolver.wantsCell) && takeUp(id)),
)
</script>

<template>
  <div
    class="tools"
    role="toolbar"
    aria-label="Map tools"
    aria-orientation="vertical"
    @keydown="focusByArrows"
  >
    <button
      v-for="({ id, name, icon }, index) in TOOLBAR"
      :key="id"
      class="quiet"
      :tabindex="id === (inHand?.id ?? 'select') ? 0 : -1"
      :aria-label="name"
      :aria-keyshortcuts="`${index + 1}`"
      :title="`${name} (${index + 1})`"
      :aria-pressed="map.tool === id"
      @click="map.tool = id"
    >
      <GameIcon :name="icon" />
    </button>
    <span class="unseen" aria-live="polite">{{ inHand?.name }} {{ kind?.name }}</span>
  </div>
</template>

<style scoped>
.tools {
  display: grid;
  gap: 0.1rem;
  padding: 0.2rem;
}

.tools button {
  position: relative;
  width: 2.35rem;
  height: 2.35rem;
  padding: 0 0.2rem 0.1rem 0;
  font-size: 1.2rem;
}

.tools button::after {
  content: attr(aria-keyshortcuts);
  position: absolute;
  right: 0.14rem;
  bottom: 0.14rem;
  font-size: 0.62rem;
  line-height: 1;
}
</style>
