<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import type { AppView } from '@shared/contract/app'
import type { PhraseHelp } from '@shared/contract/play'
import { folded } from '@shared/words'
import { ask } from '../api/bridge'
import ModalDialog from '../ui/ModalDialog.vue'
import { SHORTCUTS } from './shortcuts'

const { app } = defineProps<{ app: AppView }>()
const phrases = shallowRef<PhraseHelp[]>([])
if (app.campaign) void ask('bar.help').then((help) => (phrases.value = help))

const query = ref('')
const isSought = (...texts: string[]): boolean =>
  folded(texts.join(' ')).includes(folded(query.value))

const places = computed(() =>
  Object.entries(SHORTCUTS)
    .map(([place, keys]) => ({ place, keys: keys.filter((key) => isSought(place, ...key)) }))
    .filter(({ keys }) => keys.length > 0),
)
const commands = computed(() =>
  phrases.value.filter(({ example, meaning }) => isSought(example, meaning)),
)
</script>

<template>
  <ModalDialog title="Keys and commands" width="70rem">
    <input v-model="query" aria-label="Search the keys and commands" placeholder="Search" />
    <div class="lists scrolls" tabindex="0">
      <div class="stack">
        <p v-if="places.length + commands.length === 0" class="soft">Nothing matches.</p>
        <table v-for="{ place, keys } in places" :key="place" class="ruled">
          <caption class="caption">
            {{
              place
            }}
          </caption>
          <tbody>
            <tr v-for="[key, meaning] in keys" :key>
              <td class="key">
                <kbd>{{ key }}</kbd>
              </td>
              <td>{{ meaning }}</td>
            </tr>
          </tbody>
        </table>
      </div>
      <table v-if="commands.length > 0" class="ruled">
        <caption class="caption">
          On the command bar
        </caption>
        <tbody>
          <tr v-for="{ example, meaning } in commands" :key="example">
            <td>
              <b>{{ example }}</b>
            </td>
            <td>{{ meaning }}</td>
          </tr>
        </tbody>
      </table>
    </div>
  </ModalDialog>
</template>

<style scoped>
.lists {
  display: grid;
  grid-template-columns: 2fr 3fr;
  align-items: start;
  gap: 2rem;
  height: 72vh;
  outline-offset: -2px;
}

caption {
  text-align: left;
}

.key {
  width: 6.5rem;
}
</style>
