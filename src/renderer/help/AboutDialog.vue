<script setup lang="ts">
import type { AppView } from '@shared/contract/app'
import ModalDialog from '../ui/ModalDialog.vue'

defineProps<{ app: AppView }>()
</script>

<template>
  <ModalDialog :title="`Bothy ${app.version}`" width="42rem">
    <p>
      A GM screen for playing in person. It is free software, under the GNU General Public License,
      version 3 or later, and comes with no warranty.
    </p>
    <p>Bothy is unofficial: the authors of these games neither made it nor endorse it.</p>
    <h3 class="caption">Games</h3>
    <p v-for="{ id, name, credit } in app.rulesets" :key="id">
      <b>{{ name }}.</b> {{ credit }}
    </p>
    <h3 class="caption">Icons and type</h3>
    <p>
      Icons from game-icons.net, by Lorc, Delapouite, Skoll, Caro Asercion, Sbed, Carl Olsen,
      Cathelineau, DarkZaitzev, Faithtoken and its other artists, under CC BY 3.0.
    </p>
    <p>
      Alegreya by Juan Pablo del Peral, Inter by Rasmus Andersson, IM Fell English by Igino Marini,
      Old Standard TT by Alexey Kryukov, Caveat by Impallari Type and Rye by Sorkin Type, under the
      SIL Open Font License 1.1.
    </p>
  </ModalDialog>
</template>
