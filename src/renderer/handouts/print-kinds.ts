import type { PrintKind } from '@shared/contract/paper'

interface KindOfPrint {
  label: string
  icon: string
  hint: string
  /** What to say when there are none to tick. */
  none?: string
  /** The label of each option that applies to it. */
  copies?: string
  secrets?: string
  landscape?: string
}

export const KINDS: Record<PrintKind, KindOfPrint> = {
  handouts: {
    label: 'Handouts',
    icon: 'scroll-unfurled',
    hint: 'Small ones share a sheet',
    none: 'Write a handout first, on the Handouts tab.',
    copies: 'Copies of each',
  },
  cards: {
    label: 'Stat block cards',
    icon: 'card-random',
    hint: 'Several to a page, to cut apart',
    copies: 'Copies of each',
    secrets: 'With my notes and markers',
  },
  sheets: {
    label: 'Character sheets',
    icon: 'id-card',
    hint: 'Filled in or blank',
    copies: 'Copies of each',
  },
  reference: {
    label: 'Quick reference',
    icon: 'rule-book',
    hint: 'Inserts for a cardboard screen',
    landscape: 'For a landscape screen',
  },
  tokens: {
    label: 'Tokens',
    icon: 'token',
    hint: 'Discs an inch across, to cut out',
    copies: 'Of each bestiary entry',
  },
}
