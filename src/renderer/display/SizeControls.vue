<script setup lang="ts">
/** Finds how large the display's screen really is, which no system will say. */
import { onUnmounted, ref, watch } from 'vue'
import { CELL_INCHES } from '@shared/display/settings'
import type { CellSize, DisplayStatus } from '@shared/display/settings'
import { send } from '../api/bridge'
import { useDisplay } from './display-store'

const { status } = defineProps<{ status: DisplayStatus }>()
const display = useDisplay()

const NUDGE = 1.005
const MARK_CENTIMETRES = 10

/** An empty number box gives an empty string. */
const [diagonal, measured] = [ref<number | ''>(''), ref<number | ''>('')]

watch(
  () => status.diagonalInches,
  (inches) => (diagonal.value = inches === null ? '' : Number(inches.toFixed(1))),
  { immediate: true },
)

const match = (ratio: number): unknown => send('display.matchRuler', { ratio })

function useMeasured(): void {
  if (measured.value && measured.value > 0) match(measured.value / MARK_CENTIMETRES)
  measured.value = ''
}

const chooseCell = ({ target }: Event): unknown =>
  display.set({ cellSize: (target as HTMLSelectElement).value as CellSize })

onUnmounted(() => display.status?.showsRuler && display.set({ showsRuler: false }))
</script>

<template>
  <div class="row sizes">
    <label class="field grow">
      <span>Diagonal, inches</span>
      <input
        v-model="diagonal"
        type="number"
        step="any"
        @change="diagonal === '' || display.set({ diagonalInches: diagonal })"
      />
    </label>
    <label class="field">
      <span>A true cell</span>
      <select :value="status.cellSize" @change="chooseCell">
        <option v-for="(_inches, size) in CELL_INCHES" :key="size" :value="size">
          {{ size === 'inch' ? '1 inch' : size }}
        </option>
      </select>
    </label>
    <button
      :aria-pressed="status.showsRuler"
      @click="display.set({ showsRuler: !status.showsRuler })"
    >
      Match a ruler
    </button>
  </div>
  <div v-if="status.showsRuler" class="row sizes">
    <label class="field grow">
      <span>Its {{ MARK_CENTIMETRES }} cm really measures</span>
      <input v-model="measured" type="number" step="any" placeholder="cm" @change="useMeasured" />
    </label>
    <button @click="match(NUDGE)">Shorter</button>
    <button @click="match(1 / NUDGE)">Longer</button>
  </div>
</template>

<style scoped>
.sizes {
  align-items: end;
}
</style>
