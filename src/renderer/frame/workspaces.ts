import { defineAsyncComponent } from 'vue'
import type { Component } from 'vue'
import type { Vocabulary } from '@shared/contract/rulebook'
import { capitalised } from '@shared/words'
import RoadSide from '../road/RoadSide.vue'
import RoadWorkspace from '../road/RoadWorkspace.vue'
import type { WorkspaceId } from '../stores/screen-store'

export interface Workspace {
  id: WorkspaceId
  label(words: Vocabulary): string
  main: Component
  /** Stands at the right while nobody is selected and no action is under way. */
  side?: Component
}

/** Most campaigns open on the Road. The others are loaded when first shown. */
export const WORKSPACES: Workspace[] = [
  {
    id: 'road',
    label: () => 'Road',
    main: RoadWorkspace,
    side: RoadSide,
  },
  {
    id: 'battle',
    label: ({ battle }) => capitalised(battle),
    main: defineAsyncComponent(() => import('../battle/BattleWorkspace.vue')),
  },
  {
    id: 'party',
    label: ({ party }) => capitalised(party),
    main: defineAsyncComponent(() => import('../party/PartyWorkspace.vue')),
  },
  {
    id: 'bestiary',
    label: () => 'Bestiary',
    main: defineAsyncComponent(() => import('../bestiary/BestiaryWorkspace.vue')),
  },
  {
    id: 'journal',
    label: () => 'Journal',
    main: defineAsyncComponent(() => import('../journal/JournalWorkspace.vue')),
    side: defineAsyncComponent(() => import('../journal/JournalSide.vue')),
  },
  {
    id: 'handouts',
    label: () => 'Handouts',
    main: defineAsyncComponent(() => import('../handouts/HandoutsWorkspace.vue')),
    side: defineAsyncComponent(() => import('../handouts/HandoutsSide.vue')),
  },
  {
    id: 'rules',
    label: () => 'Rules',
    main: defineAsyncComponent(() => import('../rules/RulesWorkspace.vue')),
    side: defineAsyncComponent(() => import('../rules/HouseRules.vue')),
  },
]
