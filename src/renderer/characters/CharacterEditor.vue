<script setup lang="ts">
/** A whole sheet. Each field stores itself, and the stat block beside it follows. */
import { computed, useTemplateRef, watch } from 'vue'
import type { FieldValue } from '@shared/fields'
import { ask, send } from '../api/bridge'
import { useView } from '../api/use-view'
import PanelCard from '../blocks/PanelCard.vue'
import { isWide } from '../blocks/width'
import GroupCard from '../ui/GroupCard.vue'
import NameField from '../ui/NameField.vue'
import CharacterNotes from './CharacterNotes.vue'
import PortraitButton from './PortraitButton.vue'
import FieldControl from '../ui/FieldControl.vue'
import { isTyping } from '../ui/keys'
import { vRoving } from '../ui/roving'
import { provideEditing } from './editing'
import IconPicker from '../ui/IconPicker.vue'

const { id, isNew, takesFocus } = defineProps<{
  id: string
  isNew: boolean
  /** The cursor goes to the name, unless the GM is typing elsewhere. */
  takesFocus?: boolean
}>()
const sheet = useView('character.sheet', () => ({ id }))
provideEditing(() => id)

const save = (field: string, value: FieldValue): Promise<unknown> =>
  ask('character.set', { id, field, value, isFillingIn: isNew })

const fieldWith = (key: string) => sheet.value?.fields.find((field) => field.key === key)
const name = computed(() => fieldWith('name'))

/** The ruleset's numbers are what is edited most, so what every character has comes last. */
const groups = computed(() => {
  const fields = sheet.value?.fields.filter(({ key }) => key !== 'icon' && key !== 'name') ?? []
  const [common, ...rulesets] = Map.groupBy(fields, ({ group }) => group)
  return common ? [...rulesets, common] : []
})

/** Where each title leads. A panel outranks the group of fields that shares its title. */
const places = computed(() => {
  const panels = sheet.value?.panels.map(({ title }) => title) ?? []
  const titles = [...groups.value.map(([group]) => group), ...panels]
  return new Map(titles.map((title, index) => [title, index]))
})

const header = useTemplateRef('header')
watch(header, () => takesFocus && !isTyping() && header.value?.querySelector('input')?.focus())

const parts = useTemplateRef('parts')

function jumpTo(index: number): void {
  const part = parts.value?.querySelectorAll(':scope > * > [role=group]')[index]
  part
    ?.querySelector<HTMLElement>('input, select, textarea, button')
    ?.focus({ preventScroll: true })
  part?.scrollIntoView()
}
</script>

<template>
  <section v-if="sheet && name" class="stack" :aria-label="`${name.value}, sheet`">
    <header ref="header" class="wrap">
      <h2 class="unseen">{{ name.value }}</h2>
      <IconPicker
        :icon="String(fieldWith('icon')?.value)"
        @choose="send('character.set', { id, field: 'icon', value: $event, isFillingIn: isNew })"
      />
      <NameField :owner="id" class="name" :field="name" :save />
      <PortraitButton :character-id="id" />
      <slot />
    </header>
    <nav v-roving class="wrap" aria-label="Parts of the sheet">
      <button
        v-for="[title, index] in places"
        :key="index"
        class="compact quiet"
        @click="jumpTo(index)"
      >
        {{ title }}
      </button>
    </nav>
    <div ref="parts" class="stack">
      <div class="groups">
        <GroupCard v-for="[group, fields] in groups" :key="group" :heading="group">
          <div class="fields">
            <template v-for="field in fields" :key="field.key">
              <CharacterNotes
                v-if="field.key === 'notes'"
                :id
                :key="id"
                :notes="String(field.value)"
              />
              <FieldControl v-else :owner="id" :field :save />
            </template>
          </div>
        </GroupCard>
      </div>
      <div class="panels">
        <PanelCard
          v-for="panel in sheet.panels"
          :key="panel.title"
          :panel
          :class="{ wide: isWide(panel) }"
        />
      </div>
    </div>
  </section>
</template>

<style scoped>
.name {
  --name-size: 1.6rem;
  flex-basis: 12rem;
}

/* Stays in view, over the padding of the workspace that scrolls. */
nav {
  position: sticky;
  top: -0.85rem;
  z-index: 2;
  gap: 0;
  padding-block: 0.15rem;
  border-bottom: 1px solid var(--line);
  background: var(--ground);
}

.groups,
.panels {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 38rem), 1fr));
  gap: 0.55rem;
}

.panels {
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 23rem), 1fr));
  grid-auto-flow: dense;
  align-items: start;
}

.card,
.card :deep(:is(input, select, textarea, button)) {
  scroll-margin-top: 4.2rem;
}

.groups .card {
  --gap: 0.25rem;
}

.fields {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(6.2rem, 1fr));
  align-items: end;
  gap: 0.35rem 0.55rem;
}

.fields :deep(.clipped) {
  line-height: 1.1;
  white-space: normal;
}

.fields label:not(.number) {
  grid-column: span 2;
}

.fields label.text:has(textarea),
.wide {
  grid-column: 1 / -1;
}
</style>
