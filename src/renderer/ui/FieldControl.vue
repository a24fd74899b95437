<script setup lang="ts">
/** One field. It shows what is stored, so a refused value springs back. */
import { useId } from 'vue'
import type { FieldValue, FieldView } from '@shared/fields'

const { field, save } = defineProps<{
  field: FieldView
  save: (key: string, value: FieldValue) => Promise<boolean>
}>()
const listId = useId()

async function onChange(event: Event): Promise<void> {
  const control = event.target as HTMLInputElement
  const isFlag = field.input.kind === 'flag'
  if (await save(field.key, isFlag ? control.checked : control.value)) return
  if (isFlag) control.checked = Boolean(field.value)
  else control.value = String(field.value)
}

/** Leaves alone what the GM is typing, which a refresh of the view would otherwise wipe. */
const vStored = (
  control: HTMLInputElement,
  stored: { value: unknown; oldValue: unknown },
): void => {
  if (stored.value !== stored.oldValue) control.value = String(stored.value)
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
    <input
      v-else-if="field.input.kind === 'number'"
      v-stored="field.value"
      type="number"
      :min="field.input.min"
      :max="field.input.max"
      :step="field.input.fractional ? 'any' : 1"
      @focus="($event.target as HTMLInputElement).select()"
      @change="onChange"
    />
    <textarea
      v-else-if="field.input.long"
      v-stored="field.value"
      rows="2"
      :placeholder="field.input.placeholder"
      dir="auto"
      @change="onChange"
    />
    <template v-else>
      <input
        v-stored="field.value"
        :placeholder="field.input.placeholder"
        dir="auto"
        :list="field.input.suggestions && listId"
        @change="onChange"
      />
      <datalist v-if="field.input.suggestions" :id="listId">
        <option
          v-for="suggestion in field.input.suggestions"
          :key="suggestion"
          :value="suggestion"
        />
      </datalist>
    </template>
  </label>
</template>

<style scoped>
input:not([type='checkbox']),
select,
textarea {
  width: 100%;
}

textarea {
  field-sizing: content;
  resize: none;
}

.flag {
  min-height: 2rem;
}
</style>
