<script setup lang="ts">
import { shallowRef } from 'vue'
import type { DeskView } from '@shared/contract/desk'
import type { PhraseHelp } from '@shared/contract/play'
import { ask } from '../api/bridge'
import ModalDialog from '../ui/ModalDialog.vue'
import { SHORTCUTS } from './shortcuts'

const { desk } = defineProps<{ desk: DeskView }>()
const phrases = shallowRef<PhraseHelp[]>([])
if (desk.campaign) void ask('bar.help').then((help) => (phrases.value = help))
</script>

<template>
  <ModalDialog title="Keys and commands" width="70rem">
    <div class="lists" tabindex="0">
      <div class="stack">
        <table v-for="(keys, place) in SHORTCUTS" :key="place" class="ruled">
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
      <table v-if="phrases.length > 0" class="ruled">
        <caption class="caption">
          On the command bar
        </caption>
        <tbody>
          <tr v-for="{ example, meaning } in phrases" :key="example">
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
  outline: 0;
}

caption {
  text-align: left;
}

.key {
  width: 6rem;
}
</style>
