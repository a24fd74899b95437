<script setup lang="ts">
/** One roll or damage for all who stand in a template, which then goes. */
import { computed, shallowRef } from 'vue'
import { useView } from '../api/use-view'
import ContextMenu from '../ui/ContextMenu.vue'
import { section } from '../ui/menu'
import type { Menu } from '../ui/menu'
import { itemsFor } from './menus/items'

const { template, ids } = defineProps<{ template: string; ids: string[] }>()
const group = useView('group.actions', () => ({ ids }))
const groups = computed(() => itemsFor(group.value?.actions, { template }))
const menu = shallowRef<Menu>()

function openMenu({ currentTarget }: Event): void {
  const { x, y } = (currentTarget as Element).getBoundingClientRect()
  menu.value = { at: { x, y }, sections: [section('Each of them', groups.value.slice(1))] }
}
</script>

<template>
  <button
    v-for="({ label, run }, place) in groups[0]?.items"
    :key="label"
    class="compact"
    :class="{ primary: place === 0 }"
    @click="run"
  >
    {{ label }}
  </button>
  <button v-if="groups.length > 1" class="compact" aria-haspopup="menu" @click="openMenu">
    Roll for each…
  </button>
  <ContextMenu v-if="menu" :menu @close="menu = undefined" />
</template>
