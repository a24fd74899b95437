<script setup lang="ts">
/** One field. Typed text stores itself; a tick or a choice springs back if it is refused. */
import { computed, useId } from 'vue'
import type { FieldValue, FieldView } from '@shared/fields'
import { messageOf } from '@shared/refusal'
import { complain } from '../api/messages'
import AutosavedInput from './AutosavedInput.vue'
import ListCompletion from './ListCompletion.vue'

const { owner, field, save } = defineProps<{
  /** What the field belongs to: a record's id, or a name for the form. */
  owner: string
  field: FieldView
  /** Throws if the value is refused. */
  save: (key: string, value: FieldValue) => Promise<unknown>
}>()
const listId = useId()

const box = computed(() => ({
  name: `${owner}/${field.key}`,
  stored: String(field.value),
  save: (typed: string) => save(field.key, typed),
  'aria-label': field.label,
}))

async function onChange(event: Event): Promise<void> {
  const control = event.target as HTMLInputElement
  const isFlag = field.input.kind === 'flag'
  try {
    await save(field.key, isFlag ? control.checked : control.value)
  } catch (error) {
    complain(messageOf(error))
    if (isFlag) control.checked = Boolean(field.value)
    else control.value = String(field.value)
  }
}
</script>

<template>
  <label v-if="field.input.kind === 'flag'" class="flag row" :title="field.hint">
    <input type="checkbox" :checked="Boolean(field.value)" @change="onChange" />
    {{ field.label }}
  </label>
  <label v-else class="field" :class="field.input.kind" :title="field.hint">
    <span class="clipped">{{ field.label }}</span>
    <select v-if="field.input.kind === 'choice'" :value="field.value" @change="onChange">
      <option v-for="option in field.input.options" :key="option.value" :value="option.value">
        {{ option.label }}
      </option>
    </select>
    <AutosavedInput
      v-else-if="field.input.kind === 'number'"
      :key="`number ${box.name}`"
      v-bind="box"
      kind="number"
      :min="field.input.min"
      :max="field.input.max"
      :step="field.input.fractional ? 'any' : 1"
      @focus="($event.target as HTMLInputElement).select()"
    />
    <ListCompletion v-else :entries="field.input.entries">
      <AutosavedInput
        :key="box.name"
        v-bind="box"
        :kind="field.input.long ? 'prose' : 'line'"
        :placeholder="field.input.placeholder"
        :list="field.input.suggestions && listId"
      />
      <datalist v-if="field.input.suggestions" :id="listId">
        <option
          v-for="suggestion in field.input.suggestions"
          :key="suggestion"
          :value="suggestion"
        />
      </datalist>
    </ListCompletion>
  </label>
</template>

<style scoped>
.field :deep(:is(input, select, textarea)) {
  width: 100%;
}

.field :deep(textarea) {
  field-sizing: content;
  resize: none;
}

.flag {
  min-height: 2rem;
}
</style>
