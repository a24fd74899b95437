<script setup lang="ts">
/** A whole sheet. Each field is stored as it is left, and the stat block beside it follows. */
import { computed, useTemplateRef } from 'vue'
import type { FieldValue } from '@shared/fields'
import { succeeds } from '../api/bridge'
import { useView } from '../api/use-view'
import PanelCard from '../blocks/PanelCard.vue'
import { isWide } from '../blocks/width'
import PortraitButton from '../map/PortraitButton.vue'
import FieldControl from '../ui/FieldControl.vue'
import { provideEditing } from './editing'
import IconPicker from './IconPicker.vue'

const { id } = defineProps<{ id: string }>()
const sheet = useView('character.sheet', () => ({ id }))
provideEditing(() => id)

const save = (field: string, value: FieldValue): Promise<boolean> =>
  succeeds('character.set', { id, field, value })
const valueOf = (key: string): string =>
  String(sheet.value?.fields.find((field) => field.key === key)?.value ?? '')

const groups = computed(() => {
  const fields = sheet.value?.fields.filter(({ key }) => key !== 'icon') ?? []
  return Map.groupBy(fields, ({ group }) => group)
})

const panels = useTemplateRef('panels')
const jumpTo = (index: number): void => panels.value?.children[index]?.scrollIntoView()
</script>

<template>
  <section v-if="sheet" class="editor stack" :aria-label="`${valueOf('name')}, sheet`">
    <header class="row">
      <IconPicker :icon="valueOf('icon')" @choose="save('icon', $event)" />
      <h2 class="display grow">{{ valueOf('name') }}</h2>
      <PortraitButton :character-id="id" />
      <slot />
    </header>
    <nav v-if="sheet.panels.length > 0" class="wrap" aria-label="Parts of the sheet">
      <span class="soft">Jump to</span>
      <button
        v-for="({ title }, index) in sheet.panels"
        :key="title"
        class="compact"
        @click="jumpTo(index)"
      >
        {{ title }}
      </button>
    </nav>
    <div
      v-for="[group, fields] in groups"
      :key="group"
      class="card stack"
      role="group"
      :aria-label="group"
    >
      <h3 class="caption">{{ group }}</h3>
      <div class="fields">
        <FieldControl v-for="field in fields" :key="field.key" :field :save />
      </div>
    </div>
    <div ref="panels" class="panels">
      <PanelCard
        v-for="panel in sheet.panels"
        :key="panel.title"
        :panel
        :class="{ wide: isWide(panel) }"
      />
    </div>
  </section>
</template>

<style scoped>
h2 {
  font-size: 1.7rem;
}

.card {
  --gap: 0.25rem;
}

.fields {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(6.2rem, 1fr));
  align-items: end;
  gap: 0.35rem 0.55rem;
}

label:not(.number) {
  grid-column: span 2;
}

label.text:has(textarea) {
  grid-column: 1 / -1;
}

.panels {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(23rem, 1fr));
  align-items: start;
  gap: 0.55rem;
}

.wide {
  grid-column: 1 / -1;
}
</style>
