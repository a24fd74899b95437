<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue'
import { gap } from '@shared/geometry/plane'
import { inside, outlineOfMark } from '@shared/map/marks'
import type { Mark, Scene } from '@shared/map/scene'
import { send } from '../api/bridge'
import { useMap } from './map-store'
import { whoIsIn } from './tools/marking'

const { scene, mark } = defineProps<{ scene: Scene; mark: Mark }>()
const map = useMap()
const words = useTemplateRef<HTMLInputElement | HTMLTextAreaElement>('words')

const outline = computed(() => outlineOfMark(mark))
const length = computed(() =>
  map.cellsInUnits(gap(mark.points[0], mark.points[1] ?? mark.points[0])),
)

const valueOf = (event: Event): string => (event.target as HTMLInputElement).value
const change = (changed: Partial<Mark>): unknown =>
  send('marks.set', { mark: { ...mark, ...changed } })

/** Leaves alone what the GM is typing, which a refresh of the view would otherwise wipe. */
const vStored = (
  box: HTMLInputElement,
  { value, oldValue }: { value: string; oldValue: unknown },
): void => {
  if (value !== oldValue) box.value = value
}

function pickThoseInside(): void {
  map.group = inside(scene.grid, mark, map.tokens).map(({ id }) => id)
  map.tool = 'select'
  map.pickedId = null
}

const reveal = (): unknown =>
  send('fog.set', {
    scene: scene.id,
    shape: { kind: 'polygon', points: outline.value ?? [] },
    reveals: true,
  })

// One that has just been made is waiting for its words.
onMounted(() => map.tool === 'draw' && (words.value?.focus(), words.value?.select()))
</script>

<template>
  <section class="editor stack" aria-label="Picked mark">
    <textarea
      v-if="mark.kind === 'note'"
      ref="words"
      v-stored="mark.text"
      aria-label="Secret note"
      placeholder="Only you will see this."
      @change="change({ text: valueOf($event) })"
      @keydown.esc="words?.blur()"
    />
    <p v-if="outline" class="small">
      <b v-if="mark.kind !== 'area'">{{ length }}. </b>
      <span class="soft">Inside:</span> {{ whoIsIn(map, scene, mark) }}
    </p>
    <div class="wrap">
      <input
        v-if="mark.kind === 'label' || mark.kind === 'area'"
        ref="words"
        v-stored="mark.text"
        aria-label="Name"
        maxlength="80"
        @change="change({ text: valueOf($event) })"
      />
      <label v-if="mark.kind === 'light'" class="row soft small">
        Reaches
        <input
          type="number"
          min="0"
          step="any"
          :value="mark.radius * scene.unitsPerCell"
          @change="change({ radius: Number(valueOf($event)) / scene.unitsPerCell })"
        />
      </label>
      <input
        v-if="mark.kind !== 'note'"
        type="color"
        aria-label="Its colour"
        :value="mark.colour"
        @change="change({ colour: valueOf($event) })"
      />
      <label v-if="mark.kind !== 'note' && mark.kind !== 'light'" class="row small">
        <input
          type="checkbox"
          :checked="mark.isSecret"
          @change="change({ isSecret: !mark.isSecret })"
        />
        Secret
      </label>
      <button v-if="outline" class="compact" @click="pickThoseInside">Select those inside</button>
      <button v-if="mark.kind === 'area' && scene.hasFog" class="compact" @click="reveal">
        Lift its fog
      </button>
      <button class="compact" @click="send('map.erase', { scene: scene.id, ids: [mark.id] })">
        Erase
      </button>
    </div>
  </section>
</template>

<style scoped>
.editor {
  --gap: 0.3rem;
}

p {
  max-height: 4rem;
  padding: 0.1rem 0.3rem;
  overflow-y: auto;
}

textarea {
  width: 24rem;
  max-width: 100%;
  max-height: 14rem;
  field-sizing: content;
  resize: none;
}

input[type='number'] {
  width: 4.5rem;
}
</style>
