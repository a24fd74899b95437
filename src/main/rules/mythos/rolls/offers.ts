/** Every modifier on the table for one roll, once equipment has altered them. */
import type { Term } from '@shared/explained'
import { refuse } from '@shared/refusal'
import { capitalised, readNumber, signed } from '@shared/words'
import { changesTo } from '../../core/common-sheet'
import { entriesOf } from '../../core/list-text'
import { isInvestigator } from '../model/game'
import type { Character, Modifier } from '../model/game'
import type { Item } from '../model/things'

const STORY = 2
/** What 2d10 averages, so an important actor rolls about as well as their CR. */
const AVERAGE_ROLL = 11

export interface Offer extends Modifier {
  /** What equipment must ease to shrink it. */
  cause?: string
  /** Whether it plainly bears on this roll, and so can be preselected. */
  applies: boolean
  alteredBy?: Term
}

export interface Situation {
  /** The Skills that bear on the roll. If it is not known which do, any may. */
  skills?: string[]
  isAthletic?: boolean
  /** Circumstances, and whatever else was negotiated. */
  extras?: (Modifier & { cause?: string })[]
}

export const worth = ({ value, alteredBy }: Offer): number => value + (alteredBy?.value ?? 0)

export const modifierInWords = ({ name, value }: Modifier): string => `${name} ${signed(value)}`

const NAME_AND_NUMBER = /^(.*?\p{L}.*?)[\s:(]*([+−–-]? ?\d[\d.]*)\)?$/u

/** Reads "Rain −3, crowbar +2". An entry without a number takes `usual`, if there is one. */
export const readModifiers = (text: string, usual?: number): Modifier[] =>
  entriesOf(text).map((entry) => {
    const [, name = entry, amount] = NAME_AND_NUMBER.exec(entry) ?? []
    const value = amount === undefined ? usual : readNumber(amount)
    if (value === undefined || !Number.isInteger(value) || Math.abs(value) > 99) {
      refuse(`“${entry}” needs a name and then a small whole number, as in “Rain −2”.`)
    }
    return { name: capitalised(name), value }
  })

/** Equipment can shrink a penalty to nothing, but never turns it into a bonus. */
function change({ eases, raises }: Item, { name, value, cause }: Offer): number {
  if (value > 0) return raises?.includes(name) ? 1 : 0
  return eases && eases.cause === cause ? Math.min(-value, eases.by ?? Infinity) : 0
}

export const alters = (item: Item, offer: Offer): boolean => change(item, offer) > 0

export function altered(offer: Offer, equipment: Item[]): Offer {
  const [alteredBy] = equipment
    .map((item) => ({ source: capitalised(item.name), value: change(item, offer) }))
    .filter(({ value }) => value > 0)
    .sort((one, other) => other.value - one.value)
  return alteredBy ? { ...offer, alteredBy } : offer
}

function skillsOf(actor: Character, { skills: bearing }: Situation): Offer[] {
  const { skills, cr } = actor.sheet
  if (skills.length === 0 && !isInvestigator(actor)) {
    return [{ name: 'Skill', value: cr - AVERAGE_ROLL, applies: bearing?.length !== 0 }]
  }
  return skills.map(({ name, value }) => ({
    name,
    value,
    applies: bearing?.includes(name) ?? true,
  }))
}

export function offersTo(actor: Character, situation: Situation): Offer[] {
  const { stories, wounds, instability } = actor.sheet
  const { extras = [], isAthletic = false } = situation
  return [
    ...skillsOf(actor, situation),
    ...extras.map((extra) => ({ ...extra, applies: true })),
    ...wounds.map(({ name, value }) => ({ name, value, cause: 'wound', applies: true })),
    { name: 'Instability', value: instability, applies: true },
    ...changesTo(actor.sheet, 'rolls').map(({ source, value }) => ({
      name: source,
      value,
      applies: true,
    })),
    ...actor.sheet.gear.map(({ name, burden = 0 }) => ({
      name: capitalised(name),
      value: burden,
      applies: isAthletic,
    })),
    ...stories.flatMap((name) => [STORY, -STORY].map((value) => ({ name, value, applies: false }))),
  ].filter(({ value }) => value !== 0)
}
