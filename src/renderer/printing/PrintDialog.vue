<script setup lang="ts">
import { computed, reactive, ref, watch } from 'vue'
import type { PrintChoice, PrintOrder } from '@shared/contract/paper'
import { MOST_COPIES } from '@shared/print/paper'
import type { PaperSize } from '@shared/print/paper'
import { count } from '@shared/words'
import { send } from '../api/bridge'
import { inform } from '../api/messages'
import { cutTiles } from '../canvas/gm-images'
import { useApp } from '../stores/app-store'
import { useScreen } from '../stores/screen-store'
import { remembered } from '../stores/remembered'
import GameIcon from '../ui/GameIcon.vue'
import ModalDialog from '../ui/ModalDialog.vue'
import ChoiceList from './ChoiceList.vue'
import PdfPreview from './PdfPreview.vue'
import { KINDS, SWITCHES_OFF } from './print-kinds'
import type { PrintRequest } from './printing-store'
import { usePreview } from './use-preview'

const { wish } = defineProps<{ wish: PrintRequest }>()
const emit = defineEmits<{ close: [] }>()

const PAPERS: PaperSize[] = ['A4', 'Letter']
const AFRESH = { ...SWITCHES_OFF, copies: 1 }

const [app, screen] = [useApp(), useScreen()]
const kind = ref(wish.kind)
const choices = ref<PrintChoice[]>()
const ids = ref<string[]>([])
const options = reactive({ ...AFRESH })
const savesInk = remembered('saves ink', false)
const pages = ref(0)
const isEnlarged = ref(false)

const described = computed(() => KINDS[kind.value])

watch(
  kind,
  async (wanted, before) => {
    choices.value = undefined
    Object.assign(options, AFRESH, { hasSecrets: !before && wish.hasSecrets === true })
    const found = (await send('print.choices', { kind: wanted, near: wish.ids?.[0] })) ?? []
    if (wanted !== kind.value) return
    const usual = found.filter(({ isUsual }) => isUsual).map(({ id }) => id)
    const lookedAt = found.find(({ id }) => id === screen.lookingAt)
    ids.value = (before ? undefined : wish.ids) ?? (lookedAt ? [lookedAt.id] : usual)
    choices.value = found
  },
  { immediate: true, flush: 'sync' },
)

const ticked = computed(() => choices.value?.filter(({ id }) => ids.value.includes(id)) ?? [])

function order(): PrintOrder | null {
  if (!choices.value || !app.preferences) return null
  const { copies, hasSecrets, ...layout } = options
  return {
    ...layout,
    kind: kind.value,
    ids: ticked.value.map(({ id }) => id),
    paper: app.preferences.paper,
    savesInk: savesInk.value,
    copies: Math.max(1, Math.min(MOST_COPIES, Math.round(Number(copies)))),
    audience: hasSecrets ? 'gm' : 'everyone',
  }
}

const { pdf, trouble, isFresh, whenFresh } = usePreview(order, () =>
  Promise.all(ticked.value.map(({ picture }) => picture && cutTiles(picture))),
)

watch(pdf, () => (pages.value = 0), { flush: 'sync' })

async function save(): Promise<void> {
  const name = await send('print.save')
  if (!name) return
  emit('close')
  inform(`Saved ${name}.`)
}

async function print(): Promise<void> {
  if (!(await send('print.send'))) return
  emit('close')
  inform('Sent to the printer.')
}
</script>

<template>
  <ModalDialog title="Print" width="88rem" @close="$emit('close')">
    <div class="wrap" role="group" aria-label="What to print">
      <button
        v-for="({ label, icon, hint }, each) in KINDS"
        :key="each"
        :aria-pressed="each === kind"
        :title="hint"
        @click="kind = each"
      >
        <GameIcon :name="icon" /> {{ label }}
      </button>
    </div>
    <div class="bench">
      <div class="options stack">
        <ChoiceList
          v-if="choices?.length"
          :key="kind"
          v-model="ids"
          :choices
          :is-single="described.isSingle"
        />
        <label v-if="described.copies" class="row">
          <span class="grow">{{ described.copies }}</span>
          <input v-model="options.copies" type="number" min="1" :max="MOST_COPIES" />
        </label>
        <label v-for="(edition, label) in described.editions" :key="label" class="row">
          <input
            type="radio"
            name="edition"
            :checked="
              options.hasSecrets === edition.hasSecrets && options.isWhole === edition.isWhole
            "
            @change="Object.assign(options, edition)"
          />
          {{ label }}
        </label>
        <label v-for="(label, name) in described.switches" :key="name" class="row">
          <input v-model="options[name]" type="checkbox" /> {{ label }}
        </label>
        <label class="row"><input v-model="savesInk" type="checkbox" /> Save ink</label>
        <div class="row" role="group" aria-label="Paper">
          <button
            v-for="paper in PAPERS"
            :key="paper"
            class="grow"
            :aria-pressed="app.preferences?.paper === paper"
            @click="send('app.prefer', { paper })"
          >
            {{ paper }}
          </button>
        </div>
      </div>
      <div class="proof scrolls" role="region" aria-label="Preview" tabindex="0">
        <p v-if="trouble" class="soft" role="alert">
          {{ (choices?.length === 0 && described.none) || trouble }}
        </p>
        <PdfPreview
          v-else-if="pdf"
          :class="{ stale: !isFresh }"
          :pdf
          :is-enlarged
          @counted="pages = $event"
        />
      </div>
    </div>
    <template #footer>
      <span class="soft grow" role="status">
        {{ trouble ? '' : isFresh && pages ? count(pages, 'page') : 'Laying out the pages…' }}
      </span>
      <button :aria-pressed="isEnlarged" @click="isEnlarged = !isEnlarged">Look closer</button>
      <button :aria-disabled="trouble !== ''" @click="whenFresh(print)">Print…</button>
      <button class="primary" autofocus :aria-disabled="trouble !== ''" @click="whenFresh(save)">
        Save as PDF…
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.bench {
  display: grid;
  grid-template: minmax(0, 1fr) / 18rem minmax(0, 1fr);
  gap: 0.9rem;
  height: calc(94vh - 12.5rem);
}

.options {
  --gap: 0.45rem;

  justify-content: flex-end;
}

input[type='number'] {
  width: 4.5rem;
}

.proof {
  border-radius: var(--radius);
  background: var(--ground);
  container-type: size;

  p {
    margin-top: 40cqh;
    text-align: center;
  }
}

/* Not disabled outright, which would drop the keyboard's focus out of the dialog. */
button[aria-disabled='true'] {
  cursor: default;
  opacity: 0.5;
}

.stale {
  opacity: 0.45;
}
</style>
