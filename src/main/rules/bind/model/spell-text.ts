/** The parts of a spell that its form takes as words. */
import { refuse } from '@shared/refusal'
import { folded, listed } from '@shared/words'
import { parsed } from '../../core/dice/parse'
import { entriesOf } from '../../core/list-text'
import { isAttribute, NO_SKILL, pairName } from './traits'
import type { Attribute } from './traits'

/** What a spell does at once, by an amount that its potency sets. */
export const IMPACTS = [
  'damage',
  'wound',
  'ep',
  'ap',
  'push',
  'gain fp',
  'lose fp',
  'lose mp',
  'prone',
] as const

/** What about the target can set a spell's TN. */
export const MEASURES = [
  'HP',
  'lost HP',
  'HP and DR',
  'FP',
  'EP',
  'load',
  'poor Charisma',
  'Damage',
  'missing MP',
] as const

export const AMOUNTS = ['rolled', 'flat', 'less strength'] as const

type Resistance =
  | { attribute: Attribute; skill: string }
  | { measure: (typeof MEASURES)[number] }
  | { factor: string; tn: number }

export const resistanceText = {
  write(by: Resistance): string {
    if ('attribute' in by) return pairName(by)
    return 'measure' in by ? by.measure : `${by.factor}, TN ${by.tn}`
  },
  read(text: string): Resistance {
    const [attribute = '', skill = NO_SKILL] = folded(text).split(/ ?\+ ?/)
    if (isAttribute(attribute)) return { attribute, skill }
    const measure = MEASURES.find((each) => folded(each) === folded(text))
    const [, factor = '', tn = 7] = /^(.*?),? ?(?:TN ?(\d{1,2}))?$/i.exec(text) ?? []
    return measure ? { measure } : { factor: factor || 'the circumstances', tn: Number(tn) }
  },
}

interface Impact {
  kind: (typeof IMPACTS)[number]
  amount: (typeof AMOUNTS)[number] | { dice: string }
}

export const usualAmount = (kind: Impact['kind']): Impact['amount'] =>
  kind === 'push'
    ? 'less strength'
    : ['damage', 'gain fp', 'lose fp'].includes(kind)
      ? 'rolled'
      : 'flat'

function readImpact(entry: string): Impact {
  const kind =
    IMPACTS.find((each) => `${folded(entry)} `.startsWith(`${each} `)) ??
    refuse(`“${entry}” must begin with ${listed(IMPACTS, 'or')}.`)
  const dice = entry.slice(kind.length).trim()
  const amount = dice ? AMOUNTS.find((each) => each === folded(dice)) : usualAmount(kind)
  if (!amount) parsed(dice)
  return { kind, amount: amount ?? { dice } }
}

export const impactsText = {
  write: (impacts: Impact[]): string =>
    impacts
      .map(({ kind, amount }) =>
        amount === usualAmount(kind)
          ? kind
          : `${kind} ${typeof amount === 'string' ? amount : amount.dice}`,
      )
      .join(', '),
  read: (text: string): Impact[] => entriesOf(text).map(readImpact),
}

export const spanText = {
  write: (span?: number | 'round'): string => `${span}`,
  read: (text: string): number | 'round' =>
    /^\d{1,4}$/.test(text)
      ? Number(text)
      : /round/i.test(text)
        ? 'round'
        : refuse('Give a number of Intervals, or “round”.'),
}
