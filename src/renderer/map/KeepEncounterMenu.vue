<script setup lang="ts">
/** Takes foes out of play, to be run later from where they now stand. */
import { send } from '../api/bridge'
import { useView } from '../api/use-view'
import PopMenu from './PopMenu.vue'

const { scene, ids } = defineProps<{ scene: string; ids: string[] }>()
const encounters = useView('encounters.view')

const keep = (id: string | null): unknown => send('encounter.keep', { id, scene, foes: ids })
</script>

<template>
  <span class="keep">
    <PopMenu class="compact" label="Keep as" title="Out of play until you run it, in these places">
      <template #opener>Keep as</template>
      <button class="quiet" @click="keep(null)">A new encounter</button>
      <button v-for="{ id, name } in encounters" :key="id" class="quiet" @click="keep(id)">
        <span class="clipped">{{ name }}</span>
      </button>
    </PopMenu>
  </span>
</template>

<style scoped>
.keep {
  --menu-area: block-start span-inline-end;
}
</style>
