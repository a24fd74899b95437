<script setup lang="ts">
import { computed, ref } from 'vue'
import { matching } from './fuzzy'
import GameIcon from './GameIcon.vue'
import { ICON_NAMES } from './icons'
import ModalDialog from './ModalDialog.vue'
import { vRoving } from './roving'

defineProps<{ icon: string }>()
const emit = defineEmits<{ choose: [icon: string] }>()
const isOpen = ref(false)
const query = ref('')

const spoken = (name: string): string => name.replaceAll('-', ' ')
const found = computed(() => matching(query.value, ICON_NAMES, (name) => [spoken(name)]))

function choose(name: string): void {
  isOpen.value = false
  emit('choose', name)
}
</script>

<template>
  <button
    class="emblem"
    aria-label="Change the icon"
    title="Change the icon"
    @click="isOpen = true"
  >
    <GameIcon :name="icon" />
  </button>
  <ModalDialog v-if="isOpen" title="Icon" width="44rem" @close="isOpen = false">
    <input
      v-model="query"
      aria-label="Search icons"
      placeholder="Search"
      @keydown.enter.prevent="found[0] && choose(found[0])"
    />
    <div v-roving class="wrap">
      <button
        v-for="name in found"
        :key="name"
        class="emblem"
        :aria-label="spoken(name)"
        :title="spoken(name)"
        :aria-pressed="name === icon"
        @click="choose(name)"
      >
        <GameIcon :name />
      </button>
    </div>
  </ModalDialog>
</template>

<style scoped>
.emblem {
  padding: 0.35rem;
  font-size: 1.7rem;
}
</style>
