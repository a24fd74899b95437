<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue'
import type { FieldView } from '@shared/fields'
import { gap } from '@shared/geometry/plane'
import { inside, isTemplate, outlineOfMark } from '@shared/map/marks'
import type { DrawnMark } from '@shared/map/marks'
import type { Mark, Scene } from '@shared/map/scene'
import { ask, send, succeeds } from '../api/bridge'
import FieldControl from '../ui/FieldControl.vue'
import { useMap } from '../stores/map-store'
import { valueOf } from '../ui/value-of'
import MarkWay from './MarkWay.vue'
import PropControls from './PropControls.vue'
import TemplateActions from './TemplateActions.vue'
import { whoIsIn } from './tools/marking'

const { scene, mark } = defineProps<{ scene: Scene; mark: DrawnMark<Mark> }>()
defineEmits<{ done: [] }>()
const map = useMap()
const editor = useTemplateRef('editor')

const outline = computed(() => outlineOfMark(mark))
const ids = computed(() => inside(scene.grid, mark, map.tokens).map(({ id }) => id))
const length = computed(() =>
  map.cellsInUnits(gap(mark.points[0], mark.points[1] ?? mark.points[0])),
)

const change = (changed: Partial<Mark>): Promise<boolean> =>
  succeeds('marks.set', { mark: { ...mark, ...changed } })

const words = computed((): FieldView | undefined => {
  const field = { key: 'text', group: '', value: mark.text }
  if (mark.kind === 'note')
    return { ...field, label: 'Secret note', input: { kind: 'text', long: true } }
  if (mark.kind === 'trap')
    return { ...field, label: 'What is hidden here', input: { kind: 'text', long: true } }
  const isNamed = mark.kind === 'label' || mark.kind === 'area'
  return isNamed ? { ...field, label: 'Name', input: { kind: 'text' } } : undefined
})

function pickThoseInside(): void {
  map.group = ids.value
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
onMounted(() => {
  const box = editor.value?.querySelector<HTMLInputElement>('.words :is(input, textarea)')
  if (map.tool === 'draw' || map.tool === 'key' || !mark.text) box?.select()
})
</script>

<template>
  <section ref="editor" class="editor" aria-label="Picked mark" @keydown.esc="$emit('done')">
    <FieldControl
      v-if="words"
      :owner="mark.id"
      class="words"
      :field="words"
      :save="(_key, text) => ask('marks.set', { mark: { ...mark, text: String(text) } })"
    />
    <div class="grow stack">
      <p v-if="outline" class="small">
        <b v-if="mark.kind !== 'area'">{{ length }}. </b>
        <span class="soft">Inside:</span> {{ whoIsIn({ map, scene }, mark) }}
      </p>
      <div class="wrap">
        <MarkWay :mark />
        <PropControls v-if="mark.prop" :scene :mark :prop="mark.prop" @change="change" />
        <TemplateActions v-if="isTemplate(mark) && ids.length > 0" :template="mark.id" :ids />
        <label v-if="mark.kind === 'light' || mark.kind === 'trap'" class="row soft small">
          Reaches
          <input
            type="number"
            min="0"
            step="any"
            :value="mark.radius * scene.unitsPerCell"
            @change="change({ radius: map.cellsIn(valueOf($event)) })"
          />
          {{ map.unitName }}
        </label>
        <input
          v-if="!['note', 'trap', 'stairs', 'prop'].includes(mark.kind)"
          type="color"
          aria-label="Its colour"
          :value="mark.colour"
          @change="change({ colour: valueOf($event) })"
        />
        <label v-if="!['note', 'light', 'trap'].includes(mark.kind)" class="row small">
          <input
            type="checkbox"
            :checked="mark.isSecret"
            @change="change({ isSecret: !mark.isSecret })"
          />
          Secret
        </label>
        <label v-if="isTemplate(mark) && map.walls.length > 0" class="row small">
          <input
            type="checkbox"
            :checked="mark.passesWalls"
            @change="change({ passesWalls: !mark.passesWalls })"
          />
          Through walls
        </label>
        <button v-if="outline" class="compact" @click="pickThoseInside">Select those inside</button>
        <button v-if="mark.kind === 'area' && scene.hasFog" class="compact" @click="reveal">
          Lift its fog
        </button>
        <button class="compact" @click="send('map.erase', { scene: scene.id, ids: [mark.id] })">
          Erase
        </button>
      </div>
    </div>
  </section>
</template>

<style scoped>
.editor {
  --gap: 0.3rem;
  display: flex;
  align-items: end;
  gap: 0.6rem;
}

p {
  max-height: 4rem;
  padding: 0.1rem 0.3rem;
  overflow-y: auto;
}

.words {
  flex: 0 0 50%;
  max-height: 9rem;
  padding: 0.15rem;
  overflow-y: auto;
}

input[type='number'] {
  width: 4.5rem;
}
</style>
