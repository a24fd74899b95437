import type { PrintKind } from '@shared/contract/paper'

/** The switches, each off until the GM asks: above all, the one that prints secrets. */
export const SWITCHES_OFF = {
  hasSecrets: false,
  isLandscape: false,
  isTiled: false,
  isWhole: false,
  showsTokens: false,
}

type Switches = typeof SWITCHES_OFF

interface KindOfPrint {
  label: string
  icon: string
  hint: string
  /** What to say when there are none to tick. */
  none?: string
  /** Only one can be chosen at a time. */
  isSingle?: boolean
  /** The label of each option that applies to it. */
  copies?: string
  switches?: Partial<Record<keyof Switches, string>>
  /** Of which one is chosen, by their labels. */
  editions?: Record<string, Pick<Switches, 'hasSecrets' | 'isWhole'> & Partial<Switches>>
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
    hint: 'Creatures and items, to cut apart',
    copies: 'Copies of each',
    switches: { hasSecrets: 'With my notes, markers and true names' },
  },
  sheets: {
    label: 'Character sheets',
    icon: 'id-card',
    hint: 'Filled in or blank',
    copies: 'Copies of each',
  },
  travel: {
    label: 'Travel sheet',
    icon: 'walking-boot',
    hint: 'Supplies, and the next four weeks',
    switches: { hasSecrets: 'With secret events and encounters' },
  },
  calendar: {
    label: 'Calendar',
    icon: 'calendar',
    hint: 'A month, or a year on one page',
    switches: { hasSecrets: 'With secret events and encounters' },
  },
  reference: {
    label: 'Quick reference',
    icon: 'rule-book',
    hint: 'Inserts for a cardboard screen',
    switches: { isLandscape: 'For a landscape screen' },
  },
  maps: {
    label: 'Maps',
    icon: 'treasure-map',
    hint: 'On one page, or an inch a cell',
    none: 'Make a map first, for a battle or for the Road.',
    isSingle: true,
    editions: {
      'What the players have explored': { hasSecrets: false, isWhole: false },
      'All of it, clean, for miniatures': { hasSecrets: false, isWhole: true, isTiled: true },
      'The whole map, with its secrets': { hasSecrets: true, isWhole: false },
    },
    switches: {
      isTiled: 'Tiled, at one inch a cell',
      showsTokens: 'With everyone where they stand',
    },
  },
  tokens: {
    label: 'Tokens',
    icon: 'token',
    hint: 'Discs an inch across, to cut out',
    copies: 'Of each bestiary entry',
  },
  briefing: {
    label: 'Next session',
    icon: 'quill-ink',
    hint: 'Where things stand, on one sheet',
    isSingle: true,
    switches: { hasSecrets: 'The whole page, with its secrets' },
  },
}
