import { defineAsyncComponent as lazy } from 'vue'
import { send } from '../api/bridge'
import { entryPage } from '../library/entry-page'
import type { PageKind } from '../page/page-kind'

/** What each kind of record adds to its page, by the kind's name in the file. */
export const KINDS_OF_PAGE: Record<string, PageKind> = {
  note: {
    header: lazy(() => import('../journal/NoteFacts.vue')),
    settings: lazy(() => import('../journal/NoteSettings.vue')),
    create: { label: 'Write a note', run: (title) => send('note.create', { title }) },
  },
  character: {
    actions: lazy(() => import('../people/CharacterPageActions.vue')),
    header: lazy(() => import('../people/CharacterPageHeader.vue')),
    sections: lazy(() => import('../people/PersonSections.vue')),
    settings: lazy(() => import('../people/PersonSettings.vue')),
    create: { label: 'Make a person', run: (name) => send('person.create', { name }) },
  },
  handout: {
    actions: lazy(() => import('../handouts/HandoutPageActions.vue')),
    create: { label: 'Write a handout', run: (title) => send('handout.create', { title }) },
  },
  thread: {
    actions: lazy(() => import('../threads/ThreadPageActions.vue')),
    header: lazy(() => import('../threads/ThreadPageHeader.vue')),
    sections: lazy(() => import('../threads/ThreadPageSections.vue')),
    settings: lazy(() => import('../threads/ThreadSettings.vue')),
    create: { label: 'Make it a thread', run: (title) => send('thread.create', { title }) },
  },
  segment: {
    header: lazy(() => import('../threads/SegmentPageHeader.vue')),
    settings: lazy(() => import('../threads/SegmentSettings.vue')),
  },
  picture: {
    actions: lazy(() => import('../display/PicturePageActions.vue')),
    header: lazy(() => import('../display/PicturePageHeader.vue')),
  },
  item: {
    ...entryPage('item'),
    actions: lazy(() => import('../page/ItemPageActions.vue')),
    create: {
      label: 'Make it an item',
      run: (name) => send('content.create', { kind: 'item', name }),
    },
  },
  spell: entryPage('spell'),
  talent: entryPage('talent'),
  condition: entryPage('condition'),
  shop: { ...entryPage('shop'), sections: lazy(() => import('../items/ShopStock.vue')) },
  hoard: { sections: lazy(() => import('../items/LootHere.vue')) },
  'random-table': { actions: lazy(() => import('../road/TablePageActions.vue')) },
  scene: {
    holds: ['room', 'character', 'hoard'],
    actions: lazy(() => import('../map/ScenePageActions.vue')),
    sections: lazy(() => import('../rooms/SceneSections.vue')),
  },
  room: {
    holds: ['hoard'],
    countAction: 'bring-into-room',
    badge: lazy(() => import('../rooms/RoomBadge.vue')),
    actions: lazy(() => import('../rooms/RoomActions.vue')),
    sections: lazy(() => import('../rooms/RoomSections.vue')),
    settings: lazy(() => import('../rooms/RoomSettings.vue')),
  },
  mark: { sections: lazy(() => import('../map/MarkPageSections.vue')) },
  place: {
    sections: lazy(() => import('../rooms/PlaceSections.vue')),
    holds: ['character', 'hoard', 'scene'],
  },
}
