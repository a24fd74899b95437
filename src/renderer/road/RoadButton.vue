<script setup lang="ts">
/** The keys that move the clock work from every workspace. */
import { watch } from 'vue'
import { useView } from '../api/use-view'
import { useResolver } from '../stores/resolver-store'
import { useScreen } from '../stores/screen-store'
import { useKey } from '../ui/keys'
import { useRoad } from '../stores/road-store'

const resolver = useResolver()
const screen = useScreen()
const road = useRoad()
const clock = useView('road.clock')
const fight = useView('fight.view')

const endWatch = (): Promise<void> => resolver.start({ id: 'end-watch' })

/** In a fight or a half-made action, a stray key should not send days by unasked. */
const goOn = (id: string): Promise<void> | false =>
  !resolver.view && resolver.start({ id, answers: { group: road.group } }, !fight.value?.heading)

useKey('i', endWatch, () => resolver.cancel)
useKey('e', () => goOn('pass-days'))
useKey('t', () => goOn('travel-on'))

watch(
  () => resolver.call?.id,
  (id) => id === 'open-encounter' && (screen.workspace = 'battle'),
  { flush: 'sync' },
)
</script>

<template>
  <button
    v-if="clock"
    :class="{ primary: !fight?.heading }"
    aria-keyshortcuts="I"
    @click="endWatch"
  >
    End {{ clock.watchWord }} <kbd aria-hidden="true">I</kbd>
  </button>
</template>
