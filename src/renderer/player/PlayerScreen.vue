<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue'
import { pictureAddress } from '@shared/markdown/references'
import CanvasStage from './CanvasStage.vue'
import { hasFailed, view } from './feed'
import OverlayCards from './OverlayCards.vue'
import PartyPanel from './PartyPanel.vue'
import RulerStage from './RulerStage.vue'
import WordsStage from './WordsStage.vue'

const HandoutStage = defineAsyncComponent(() => import('./HandoutStage.vue'))

const stage = computed(() => view.stage)
</script>

<template>
  <main v-if="!hasFailed" :data-stage="stage.kind">
    <div
      v-if="stage.kind === 'title'"
      class="title"
      :class="{ aside: view.overlays.panels.length > 0 }"
    >
      <h1 class="display" :style="{ '--letters': stage.heading.length }">{{ stage.heading }}</h1>
      <p v-if="stage.line">{{ stage.line }}</p>
    </div>
    <HandoutStage v-else-if="stage.kind === 'handout'" :handout="stage.handout" />
    <WordsStage v-else-if="stage.kind === 'words'" :text="stage.text" />
    <PartyPanel v-else-if="stage.kind === 'party'" :members="stage.members" />
    <figure v-else-if="stage.kind === 'portrait'" class="portrait">
      <img :src="pictureAddress(stage.hash)" alt="" />
      <figcaption v-if="stage.name" class="display">{{ stage.name }}</figcaption>
    </figure>
    <RulerStage v-else-if="stage.kind === 'ruler'" :pixels-per-inch="stage.pixelsPerInch" />
    <!-- Each map gets blank canvases and tiles of its own. -->
    <CanvasStage
      v-else-if="stage.kind !== 'black' && view.shot"
      :key="JSON.stringify([stage.kind === 'scene' ? stage.id : stage.kind, stage.picture])"
      :stage
      :figures="view.figures"
      :reach="view.reach"
      :shot="view.shot"
      :spot="view.spot"
    />
    <OverlayCards
      v-show="!['handout', 'words', 'party'].includes(stage.kind)"
      :overlays="view.overlays"
    />
  </main>
</template>

<style>
html:has([data-stage]) {
  font-size: min(2.3vh, 1.6vw);
}
</style>

<style scoped>
main {
  position: fixed;
  inset: 0;
  overflow: clip;
  cursor: none;
  user-select: none;
}

.portrait {
  position: absolute;
  inset: 4vmin;
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  color: var(--accent-ink);
  font-size: 3.4rem;
  text-align: center;

  img {
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
}

.title {
  position: absolute;
  inset: 0;
  display: grid;
  place-content: center;
  gap: 1.2rem;
  padding: 8vmin;
  background: radial-gradient(closest-side, #2a2114, #000);
  text-align: center;
  text-wrap: balance;

  &.aside {
    right: 35rem;
  }

  h1 {
    color: var(--accent-ink);
    font-size: clamp(2.4rem, calc(160rem / var(--letters)), 5rem);
  }

  p {
    font: italic 2rem/1.25 var(--font-display);
    overflow-wrap: anywhere;
  }
}
</style>
