<script setup lang="ts">
/** One of a scene's on-or-off settings. */
import type { Scene } from '@shared/map/scene'
import { send } from '../api/bridge'

const { scene, setting } = defineProps<{
  scene: Scene
  setting: 'hasFog' | 'usesSight' | 'isDark' | 'showsGrid' | 'showsWalls'
}>()

/** Darkness matters only to sight, and sight only under fog. */
const NEEDS: Partial<Record<typeof setting, Partial<Scene>>> = {
  usesSight: { hasFog: true },
  isDark: { hasFog: true, usesSight: true },
}

const isOn = (): boolean =>
  scene[setting] && Object.keys(NEEDS[setting] ?? {}).every((need) => scene[need as typeof setting])

function flip(): void {
  const settings = isOn() ? { [setting]: false } : { ...NEEDS[setting], [setting]: true }
  void send('scene.set', { scene: scene.id, settings })
}
</script>

<template>
  <label class="row"><input type="checkbox" :checked="isOn()" @change="flip" /> <slot /></label>
</template>
