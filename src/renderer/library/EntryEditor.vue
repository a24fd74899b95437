<script setup lang="ts">
/** The form of an entry or of a stack. Each field stores itself, and the numbers follow the typing. */
import { computed, ref, shallowRef, useId, watch } from 'vue'
import type { Stat } from '@shared/blocks'
import type { Subject } from '@shared/contract/content'
import type { FieldValue } from '@shared/fields'
import { ask, send } from '../api/bridge'
import { useView } from '../api/use-view'
import ActionButton from '../blocks/ActionButton.vue'
import FieldControl from '../ui/FieldControl.vue'
import GameIcon from '../ui/GameIcon.vue'
import IconPicker from '../ui/IconPicker.vue'
import NameField from '../ui/NameField.vue'

const { subject: first } = defineProps<{ subject: Subject }>()
const emit = defineEmits<{ moved: [subject: Subject]; gone: [] }>()

const PHRASES = new Set(['guise', 'aliases', 'resistedBy'])

const owner = `${JSON.stringify(first)}${useId()}`
const subject = shallowRef<Subject>(JSON.parse(JSON.stringify(first)) as Subject)
const form = useView('content.form', () => ({ subject: subject.value }))
watch(form, (now) => now === null && emit('gone'))

async function save(field: string, value: FieldValue): Promise<void> {
  subject.value = await ask('content.set', { subject: subject.value, field, value })
  emit('moved', subject.value)
}

const previewed = ref<Stat[] | null>(null)
watch(form, () => (previewed.value = null))

async function preview(field: string, { target }: Event): Promise<void> {
  const box = target as HTMLInputElement
  if (box.type === 'checkbox' || box.type === 'textarea') return
  const { value } = box
  const stats = await send('content.preview', { subject: subject.value, field, value })
  if (box.value === value) previewed.value = stats ?? null
}

const derived = computed(() => (previewed.value ?? form.value?.derived)?.filter(({ text }) => text))
const fieldWith = (key: string) => form.value?.fields.find((field) => field.key === key)
const name = computed(() => fieldWith('name'))

/** The numbers come first, and then the words. */
const groups = computed(() => {
  const fields = form.value?.fields.filter(({ key }) => key !== 'name' && key !== 'icon') ?? []
  const isWords = ([, all]: [string, typeof fields]): number =>
    Number(all.some(({ input }) => input.kind === 'text' && input.long))
  return [...Map.groupBy(fields, ({ group }) => group)].sort((a, b) => isWords(a) - isWords(b))
})
</script>

<template>
  <section v-if="form" class="editor stack" :aria-label="`${form.title}, form`">
    <div class="top stack">
      <header class="row">
        <IconPicker
          v-if="fieldWith('icon')"
          :icon="form.icon"
          @choose="send('content.set', { subject, field: 'icon', value: $event })"
        />
        <GameIcon v-else :name="form.icon" class="emblem" />
        <NameField v-if="name" :owner :field="name" :save />
        <h2 v-else class="display grow">{{ form.title }}</h2>
      </header>
      <p class="wrap" role="status" aria-label="Its numbers">
        <span v-for="({ label, text }, at) in derived" :key="at" class="figure">
          <span class="soft">{{ label }}</span> <b>{{ text }}</b>
        </span>
      </p>
    </div>
    <div class="wrap">
      <ActionButton v-for="button in form.buttons" :key="button.label" :button class="compact" />
      <slot :origin="form.origin" />
    </div>
    <p v-if="form.reach" class="soft small">{{ form.reach }}</p>
    <div
      v-for="[group, fields] in groups"
      :key="group"
      class="fields"
      role="group"
      :aria-label="group || 'Numbers'"
    >
      <h3 v-if="group && group !== 'Words' && fields[0]?.label !== group" class="caption">
        {{ group }}
      </h3>
      <FieldControl
        v-for="field in fields"
        :key="field.key"
        :class="{
          part: field.label === group,
          wide: field.key.endsWith('changes'),
          phrase: PHRASES.has(field.key),
        }"
        :owner
        :field
        :save
        @input="preview(field.key, $event)"
      />
    </div>
    <slot name="after" />
  </section>
</template>

<style scoped>
.editor {
  --gap: 0.45rem;
}

/* The numbers stay in view while the fields scroll. */
.top {
  --gap: 0.3rem;
  position: sticky;
  top: 0;
  z-index: 2;
  padding-bottom: 0.3rem;
  background: var(--behind, var(--ground));
}

.emblem,
h2 {
  font-size: 1.5rem;
}

.figure {
  padding: 0.1rem 0.5rem;
  border: 1px solid var(--accent-line);
  border-radius: 0.4rem;
}

.fields {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(7.6rem, 1fr));
  align-items: end;
  gap: 0.3rem 0.55rem;
  padding-top: 0.35rem;
  border-top: 1px solid var(--line);

  h3,
  .part,
  .wide,
  label:has(textarea) {
    grid-column: 1 / -1;
  }

  .part {
    min-height: 0;
    font-weight: 600;
  }

  .phrase,
  .flag:not(.part) {
    grid-column: span 2;
  }
}
</style>
