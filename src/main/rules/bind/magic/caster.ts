/** What a spell asks of one caster, and what they bring to it. */
import type { Option } from '@shared/actions'
import { total } from '@shared/explained'
import type { Term } from '@shared/explained'
import { capitalised, folded } from '@shared/words'
import { changesTo } from '../../core/common-sheet'
import { take } from '../../core/items/stacks'
import { attributeTerms, overreach, skillTerms } from '../character/bonus'
import { fp, hp, maxHp } from '../character/pools'
import { stacksOf } from '../inventory/alchemicals'
import type { Character, Table } from '../model/game'
import type { Item } from '../model/item'
import { hasKnack, isKnack, knackPower } from '../model/knacks'
import type { Sheet } from '../model/sheet'
import { elementsOf, levelOf } from '../model/spell'
import type { Spell } from '../model/spell'
import { ELEMENTS } from '../model/traits'

const CONCOCTION = 'Concoction'

/** The weakest of the elements that a spell draws on. */
export function sphereTerms(sheet: Sheet, spell: Pick<Spell, 'spheres'>): Term[] {
  const [weakest = []] = elementsOf(spell)
    .map((element) => skillTerms(sheet, element))
    .sort((a, b) => total(a) - total(b))
  return weakest
}

export function whyNotCast(
  { name, sheet }: Character,
  spell: Spell,
  boost = 0,
): string | undefined {
  if (total(sphereTerms(sheet, spell)) + boost >= levelOf(spell)) return undefined
  const elements = elementsOf(spell).map(capitalised).join(' and ')
  return `${name} needs ${elements} at ${levelOf(spell)} for ${spell.name}.`
}

export function manaCost({ talents }: Sheet, spell: Spell): number {
  const parts = [spell.action, ...spell.descriptors].map(folded)
  const isFavoured = talents.some(
    (knack) =>
      isKnack(knack, 'Emphatic') &&
      knack.subject &&
      folded(knack.subject)
        .split(' ')
        .every((part) => parts.includes(part)),
  )
  return levelOf(spell) - (isFavoured ? 1 : 0)
}

/** Those that would lift this spell: any plain one, or one of the element that holds it back. */
function concoctionsFor(sheet: Sheet, spell: Spell): Item[] {
  const weakest = elementsOf(spell).filter(
    (element) => total(skillTerms(sheet, element)) === total(sphereTerms(sheet, spell)),
  )
  const [only, another] = weakest
  if (only && !another) return stacksOf(sheet.gear, CONCOCTION, only)
  return sheet.gear.filter(({ name }) => name === CONCOCTION)
}

export function drinkConcoctions(sheet: Sheet, spell: Spell, aids: string[]): void {
  for (let left = concoctionsUsed(aids); left > 0; left--) {
    const [stack] = concoctionsFor(sheet, spell)
    if (stack) take(sheet.gear, stack, 1)
  }
}

export function aidsFor(sheet: Sheet, spell: Spell): Option[] {
  const concoctions = concoctionsFor(sheet, spell).reduce((sum, { count }) => sum + count, 0)
  const isSwollen = ELEMENTS.some((element) => changesTo(sheet, element).length > 0)
  const offers: [boolean, Option][] = [
    [
      concoctions > 0,
      { value: 'concoction', label: 'Concoction +1', hint: 'Uses one up, for 2 AP.' },
    ],
    [
      hasKnack(sheet, 'Ritual Caster'),
      { value: 'ritual', label: 'Ritual', hint: 'Intelligence, and an hour for each MP.' },
    ],
    [
      hasKnack(sheet, 'Ritual Caster') && concoctions > 1,
      { value: 'second', label: 'Second Concoction +1', hint: 'In a ritual only.' },
    ],
    [hasKnack(sheet, 'Autophage'), { value: 'autophage', label: 'Pay in EP' }],
    [
      !isSwollen,
      {
        value: 'weather',
        label: 'Weather +1',
        hint: 'For an earthquake, or weather that the Road has not counted.',
      },
    ],
  ]
  return offers.filter(([isOffered]) => isOffered).map(([, option]) => option)
}

const concoctionsUsed = (aids: string[]): number =>
  Number(aids.includes('concoction')) + Number(aids.includes('second') && aids.includes('ritual'))

export const boostTerms = (aids: string[]): Term[] => [
  { source: CONCOCTION, value: concoctionsUsed(aids) },
  { source: 'Weather', value: Number(aids.includes('weather')) },
]

const isSnapping = (sheet: Sheet, aids: string[]): boolean =>
  hasKnack(sheet, 'Snap Caster') && !aids.includes('ritual')

export const castingAp = (sheet: Sheet, spell: Spell, aids: string[]): number =>
  Math.max(1, manaCost(sheet, spell) + (isSnapping(sheet, aids) ? 0 : 1)) +
  2 * concoctionsUsed(aids)

function vengeance(table: Table, who: Character): number {
  const { sheet } = who
  if (!hasKnack(sheet, 'Vengeful') || sheet.wounds === 0 || fp(table, who) > 0) return 0
  return hp(sheet) <= maxHp(sheet) / 2 ? Math.max(2, knackPower(sheet, 'Vengeful')) : 2
}

export function castingTerms(table: Table, who: Character, spell: Spell, aids: string[]): Term[] {
  const attribute = aids.includes('ritual')
    ? 'intelligence'
    : isSnapping(who.sheet, aids)
      ? 'wits'
      : 'charisma'
  const extras = [...boostTerms(aids), { source: 'Vengeful', value: vengeance(table, who) }]
  return [
    ...attributeTerms(table, who, attribute),
    ...sphereTerms(who.sheet, spell),
    ...extras.filter(({ value }) => value > 0),
    ...overreach(table, who),
  ]
}
