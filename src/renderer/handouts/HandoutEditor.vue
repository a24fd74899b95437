<script setup lang="ts">
/** The words at the left, and at the right what the players will get. */
import { computed, useTemplateRef } from 'vue'
import { LONGEST_NAME } from '@shared/characters'
import type { HandoutView } from '@shared/contract/paper'
import { HANDOUT_STYLES, publicHandout, STYLE_NAMES } from '@shared/print/handouts'
import type { HandoutParts, HandoutSize } from '@shared/print/handouts'
import { capitalised } from '@shared/words'
import { ask, send, succeeds } from '../api/bridge'
import ShowButton from '../display/ShowButton.vue'
import PageEditor from '../page/PageEditor.vue'
import { useProse } from '../page/use-prose'
import StyledHandout from '../paper/StyledHandout.vue'
import AutosavedInput from '../ui/AutosavedInput.vue'
import IconPicker from '../ui/IconPicker.vue'
import { valueOf } from '../ui/value-of'
import { useHandouts } from './handouts-store'
import { usePrinting, usePrintTarget } from '../printing/printing-store'

const { handout } = defineProps<{ handout: HandoutView }>()
const { id } = handout

const SIZES: Record<HandoutSize, string> = {
  quarter: 'Quarter page',
  half: 'Half page',
  page: 'Whole page',
}

const handouts = useHandouts()
const printing = usePrinting()
usePrintTarget(() => ({ kind: 'handouts', ids: [id] }))

const edit = (parts: Partial<HandoutParts>): Promise<boolean> =>
  succeeds('handout.edit', { id, ...parts })

const { text, refusal, flush } = useProse({ kind: 'handout', id }, () => handout.text)

const editor = useTemplateRef('editor')

/** This editor is about to go, and the keyboard must be left somewhere. */
function remove(): void {
  document.getElementById('new-handout')?.focus()
  void send('handout.remove', { id })
}

const shown = computed(() => publicHandout({ ...handout, text: text.value }))
</script>

<template>
  <div class="handout">
    <header class="row">
      <AutosavedInput
        :name="`${id}/title`"
        :stored="handout.title"
        :save="(title) => ask('handout.edit', { id, title })"
        kind="title"
        class="display grow"
        aria-label="Title"
        :maxlength="LONGEST_NAME"
        @keydown.enter.prevent="editor?.focus()"
      />
      <ShowButton :showing="{ kind: 'handout', id }">Show the players</ShowButton>
      <button title="Note in the log that they have it" @click="send('handout.give', { id })">
        Hand it over
      </button>
      <button class="primary" @click="printing.open('handouts', [id])">Print…</button>
    </header>
    <div class="stack">
      <div class="row">
        <select
          class="grow"
          aria-label="Style"
          :value="handout.style"
          @change="edit({ style: valueOf($event) as HandoutParts['style'] })"
        >
          <option v-for="style in HANDOUT_STYLES" :key="style" :value="style">
            {{ style === 'plain' ? 'Plain' : capitalised(STYLE_NAMES[style]) }}
          </option>
        </select>
        <select
          aria-label="Size"
          :value="handout.size"
          @change="edit({ size: valueOf($event) as HandoutSize })"
        >
          <option v-for="(label, size) in SIZES" :key="size" :value="size">{{ label }}</option>
        </select>
      </div>
      <div class="row">
        <label class="row grow" title="If not, the title is for you alone">
          <input
            type="checkbox"
            :checked="handout.showsTitle"
            @change="edit({ showsTitle: !handout.showsTitle })"
          />
          Show the title
        </label>
        <label class="row" title="A seal, a face or a sketch">
          <input
            type="checkbox"
            :checked="handout.emblem !== ''"
            @change="edit({ emblem: handout.emblem ? '' : 'raven' })"
          />
          Emblem
        </label>
        <IconPicker
          v-if="handout.emblem"
          :icon="handout.emblem"
          @choose="edit({ emblem: $event })"
        />
      </div>
      <PageEditor ref="editor" v-model="text" class="grow" label="Text" @focusout="flush" />
      <p v-if="refusal" class="toned" data-tone="bad" role="alert">{{ refusal }}</p>
      <div class="row">
        <button class="compact quiet" @click="handouts.copy(id)">Duplicate</button>
        <button class="compact quiet" @click="remove">Delete</button>
      </div>
    </div>
    <div class="shown scrolls" role="region" aria-label="What the players get" tabindex="0">
      <StyledHandout :handout="shown" />
    </div>
  </div>
</template>

<style scoped>
.handout {
  display: grid;
  grid-template: auto minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
  gap: 0.6rem 0.85rem;
  padding: 0.85rem 0.85rem 0.5rem;
}

header {
  grid-column: 1 / -1;
}

.stack {
  --gap: 0.4rem;

  min-height: 0;
}

.shown {
  container-type: inline-size;
  font-size: 0.95rem;
}

.leaf {
  min-height: 70cqw;
}
</style>
