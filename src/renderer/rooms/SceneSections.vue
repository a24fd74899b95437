<script setup lang="ts">
import { send } from '../api/bridge'
import { useView } from '../api/use-view'
import LootHere from '../items/LootHere.vue'
import RoomList from './RoomList.vue'
import SceneLinks from './SceneLinks.vue'

const { id } = defineProps<{ id: string }>()
const scene = useView('map.scene', () => ({ scene: id }))
</script>

<template>
  <template v-if="scene">
    <RoomList :scene-id="id" />
    <SceneLinks :scene />
    <LootHere :id kind="scene" />
    <div v-if="!scene.isDrawn" class="wrap">
      <button
        class="compact"
        @click="send('scene.set', { scene: id, settings: { isDrawn: true } })"
      >
        Draw a map for them
      </button>
      <button class="compact" @click="send('scene.remove', { scene: id })">Remove them all</button>
    </div>
  </template>
</template>
