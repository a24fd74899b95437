<script setup lang="ts">
/** The frame that every workspace stands in, while a campaign is open. */
import { computed, defineAsyncComponent, provide, useTemplateRef, watch } from 'vue'
import { dismiss } from '../api/messages'
import { CANCEL, OPEN_STACK, PRESS } from '../blocks/controls'
import UnreadableBar from '../safety/UnreadableBar.vue'
import PrintingDialogs from '../printing/PrintingDialogs.vue'
import ImportDialogs from '../imports/ImportDialogs.vue'
import JournalDialogs from '../journal/JournalDialogs.vue'
import LogStrip from '../journal/LogStrip.vue'
import { recoverDrafts } from '../page/drafts'
import { PAGE_KINDS } from '../page/page-kind'
import PartyRail from '../party/PartyRail.vue'
import ResolverPanel from '../resolver/ResolverPanel.vue'
import { useLibrary } from '../stores/library-store'
import { useResolver } from '../stores/resolver-store'
import { useScreen } from '../stores/screen-store'
import { useSelection } from '../stores/selection-store'
import CommandBar from './CommandBar.vue'
import { useFollowPlay } from './follow-play'
import { useFrameKeys } from './frame-keys'
import { KINDS_OF_PAGE } from './page-kinds'
import SideColumn from './SideColumn.vue'
import TopBar from './TopBar.vue'
import { WORKSPACES } from './workspaces'

const StackDialog = defineAsyncComponent(() => import('../library/StackDialog.vue'))

const screen = useScreen()
const library = useLibrary()
const resolver = useResolver()
const selection = useSelection()
const middle = useTemplateRef('middle')

const workspace = computed(() => WORKSPACES.find(({ id }) => id === screen.workspace))

const form = computed(() => (resolver.isCentral && resolver.view) || undefined)

provide(PAGE_KINDS, KINDS_OF_PAGE)
provide(PRESS, resolver.press)
provide(CANCEL, resolver.cancel)
provide(OPEN_STACK, (stack) => (library.stack = stack))
watch(workspace, (next) => (next?.side || next?.id === 'battle') && selection.select(null), {
  flush: 'sync',
})
// A complaint was about the workspace that it came in.
watch(workspace, dismiss, { flush: 'sync' })
useFollowPlay()
useFrameKeys(() => middle.value)
void recoverDrafts()
</script>

<template>
  <div class="screen">
    <TopBar />
    <PartyRail />
    <main>
      <UnreadableBar />
      <div ref="middle" :inert="form !== undefined" class="workspace" tabindex="-1">
        <component :is="workspace?.main" />
      </div>
      <div v-if="form" class="workspace form"><ResolverPanel :view="form" /></div>
      <div class="talk stack">
        <LogStrip />
        <CommandBar />
      </div>
    </main>
    <SideColumn :workspace />
    <JournalDialogs />
    <PrintingDialogs />
    <ImportDialogs />
    <StackDialog v-if="library.stack" :stack="library.stack" @close="library.stack = null" />
  </div>
</template>

<style scoped>
.screen {
  display: grid;
  grid-template: auto minmax(0, 1fr) / clamp(17rem, 19.3vw, 22rem) minmax(0, 1fr) clamp(
      22rem,
      25vw,
      29rem
    );
  height: 100%;
  background: var(--panel);
}

main {
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  border-inline: 1px solid var(--line);
}

.workspace {
  grid-area: 2 / 1;
  position: relative;
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  overflow: hidden;
  outline: 0;
  background: var(--ground);
}

.form {
  z-index: 4;
  grid-template-columns: minmax(0, 54rem);
  justify-content: center;
  align-items: start;
  padding: 0.85rem;

  > * {
    max-height: 100%;
  }

  /* There is room here for a row of numbers to stand in columns. */
  :deep(.named.long > .number) {
    flex: 0 0 9.7rem;
    text-align: end;
    white-space: nowrap;
  }
}

.talk {
  grid-row: 3;
  --gap: 0.35rem;
  padding: 0.45rem 0.85rem 0.7rem;
  border-top: 1px solid var(--line);
}
</style>
