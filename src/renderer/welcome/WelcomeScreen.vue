<script setup lang="ts">
import type { AppView } from '@shared/contract/app'
import emblem from '../../../build/icon.svg'
import { chooseMenu, send } from '../api/bridge'
import CampaignDrop from '../imports/CampaignDrop.vue'
import GameIcon from '../ui/GameIcon.vue'

const { app } = defineProps<{ app: AppView }>()
const [featured] = app.rulesets
</script>

<template>
  <main class="welcome scrolls">
    <div class="start stack">
      <img :src="emblem" alt="" width="96" height="96" />
      <h1 class="display">Bothy</h1>
      <p class="soft motto">A GM screen that knows the rules and keeps the books.</p>
      <div class="ways">
        <button
          v-if="featured"
          class="primary"
          @click="send('app.sample', { ruleset: featured.id })"
        >
          Run the sample adventure
        </button>
        <button @click="chooseMenu('new')">New campaign</button>
        <button @click="send('app.open')">Open…</button>
      </div>
      <template v-if="app.recent.length > 0">
        <h2 class="caption">Recent</h2>
        <ul class="recent">
          <li v-for="{ path, name, ruleset } in app.recent" :key="path" class="row">
            <button class="quiet grow" :title="path" @click="send('app.open', { path })">
              <b class="clipped">{{ name }}</b> <span class="clipped">{{ ruleset }}</span>
            </button>
            <button
              class="quiet"
              :aria-label="`Forget ${name}`"
              title="Take off this list"
              @click="send('app.forget', { path })"
            >
              ✕
            </button>
          </li>
        </ul>
      </template>
    </div>
    <div class="stack">
      <h2 class="caption">Or try your own game’s sample</h2>
      <div v-for="{ id, name, blurb, icon } in app.rulesets" :key="id" class="sample card row">
        <GameIcon :name="icon" />
        <div class="grow">
          <button class="bare display" @click="send('app.sample', { ruleset: id })">
            {{ name }} <span class="unseen">sample</span>
          </button>
          <p class="soft">{{ blurb }}</p>
        </div>
      </div>
    </div>
    <CampaignDrop />
  </main>
</template>

<style scoped>
.welcome {
  display: grid;
  grid-template-columns: minmax(0, 25rem) minmax(0, 36rem);
  place-content: safe center;
  align-items: center;
  gap: 5rem;
  height: 100%;
  padding: 1.2rem 2rem;
  background: radial-gradient(60rem 36rem at 25% 35%, var(--card), var(--ground));
}

h1 {
  font-size: 4.2rem;
  line-height: 1;
}

.motto {
  margin-bottom: 0.8rem;
  font-size: 1.2rem;
}

.ways {
  display: grid;
  grid-template-columns: auto auto;
  gap: 0.5rem;
  width: 21rem;

  button {
    padding: 0.5rem 1.2rem;
    font-size: 1.1rem;
  }

  .primary {
    grid-column: 1 / -1;
  }
}

.start h2 {
  margin-top: 1.4rem;
}

.recent {
  margin-left: -0.7rem;

  .grow {
    justify-content: start;
  }

  b {
    color: var(--ink);
  }
}

.sample {
  position: relative;
  gap: 1rem;
  padding: 0.45rem 1rem;

  &:hover {
    border-color: var(--accent-line);
  }

  svg {
    color: var(--accent-ink);
    font-size: 2.5rem;
  }

  /* The whole card is the button. */
  button::after {
    position: absolute;
    inset: 0;
    content: '';
  }
}
</style>
