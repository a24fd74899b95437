/** The fighting numbers of a stat block. */
import { total } from '@shared/explained'
import type { Term } from '@shared/explained'
import { capitalised, folded } from '@shared/words'
import { changesTo } from '../../core/common-sheet'
import { wielded } from '../inventory/belongings'
import { hasAbility } from '../model/abilities'
import { turnOf } from '../model/game'
import type { Character, Table } from '../model/game'
import { WEIGHT_LOWERS_DAMAGE } from '../model/house-rules'
import { apCost } from '../model/item'
import type { Item } from '../model/item'
import { hasKnack, isKnack } from '../model/knacks'
import { DEFAULT_TN } from '../model/outcome'
import type { Sheet } from '../model/sheet'
import type { Pair } from '../model/traits'
import { drOf, layersOf } from './armour'
import { attributeTerms, pairTerms, skillOf, skillTerms, WEIGHT } from './bonus'
import { handLimits } from './load'
import { ADJUSTED, hp, maxHp, maxMp } from './pools'

export const MELEE: Pair = { attribute: 'dexterity', skill: 'melee' }
export const BRAWL: Pair = { attribute: 'dexterity', skill: 'brawl' }
export const WRESTLING: Pair = { attribute: 'strength', skill: 'brawl' }
export const RUNNING: Pair = { attribute: 'speed', skill: 'athletics' }
export const WATCHING: Pair = { attribute: 'wits', skill: 'vigilance' }

export const BASE_TN: Term = { source: 'Base', value: DEFAULT_TN }

/** Brawler when unarmed; Weapon Master when the weapon is theirs. */
export function masteryTerms(sheet: Sheet, weapon?: Item): Term[] {
  if (!weapon) return hasKnack(sheet, 'Brawler') ? [{ source: 'Brawler', value: 2 }] : []
  const isMastered = sheet.talents.some(
    (knack) =>
      isKnack(knack, 'Weapon Master') &&
      folded(weapon.name).includes(folded(knack.subject).replace(/s$/, '')),
  )
  return isMastered ? [{ source: 'Weapon Master', value: 1 }] : []
}

export function attackTerms(table: Table, who: Character, weapon: Item | undefined): Term[] {
  const { sheet } = who
  const terms = sheet.swarm
    ? [
        { source: 'Swarm', value: 3 },
        ...attributeTerms(table, who, 'dexterity'),
        { source: 'Its HP', value: -hp(sheet) },
      ]
    : pairTerms(table, who, weapon ? MELEE : BRAWL)
  if (weapon?.weapon) terms.push({ source: capitalised(weapon.name), value: weapon.weapon.attack })
  if (sheet.talents.length > 0) terms.push(...masteryTerms(sheet, weapon))
  terms.push(...changesTo(sheet, 'attack'))
  if (sheet.adjust.attack) terms.push({ source: ADJUSTED, value: sheet.adjust.attack })
  return terms
}

/** The TN that players roll against. */
export const attTerms = (table: Table, who: Character): Term[] => [
  BASE_TN,
  ...attackTerms(table, who, wielded(who.sheet)),
]

export function strengthBehind(table: Table, who: Character): Term[] {
  const terms = attributeTerms(table, who, 'strength')
  if (table.houseRule(WEIGHT_LOWERS_DAMAGE)) return terms
  return terms.filter(({ source }) => source !== WEIGHT)
}

const clawing = (sheet: Sheet): number => (hasAbility(sheet, 'claws') ? 1 : 0)

export function damageTerms(table: Table, who: Character, weapon: Item | undefined): Term[] {
  const { sheet } = who
  if (sheet.swarm) return [{ source: 'Swarm', value: -3 }]
  const terms = strengthBehind(table, who)
  if (weapon?.weapon) terms.push({ source: capitalised(weapon.name), value: weapon.weapon.damage })
  else terms.push({ source: 'Claws', value: clawing(sheet) }, ...changesTo(sheet, 'claws'))
  if (hasKnack(sheet, 'Berserker') && (turnOf(table, who)?.fury ?? 0) >= 2) {
    terms.push({ source: 'Berserker', value: 1 })
  }
  terms.push(...changesTo(sheet, 'damage'))
  if (sheet.adjust.damage) terms.push({ source: ADJUSTED, value: sheet.adjust.damage })
  return terms
}

/** What each round starts with. */
export function apTerms(table: Table, who: Character): Term[] {
  const { sheet } = who
  const terms = [
    { source: 'Base', value: 3 },
    ...attributeTerms(table, who, 'speed'),
    ...handLimits(table, who),
  ]
  if (hasKnack(sheet, 'Berserker') && (turnOf(table, who)?.fury ?? 0) >= 1) {
    terms.push({ source: 'Berserker', value: 1 })
  }
  if (sheet.adjust.ap) terms.push({ source: ADJUSTED, value: sheet.adjust.ap })
  return terms
}

export const WINGED_STEPS = 6

const MANY_LEGS = ['quadruped', 'hexapod', 'octopod'] as const

/** Steps for each AP. */
export function moveTerms(sheet: Sheet): Term[] {
  const walk = [{ source: 'Base', value: 3 }, ...skillTerms(sheet, 'athletics')]
  const isDoubled =
    MANY_LEGS.some((legs) => hasAbility(sheet, legs)) || changesTo(sheet, 'legs').length > 0
  const legs = isDoubled ? [{ source: 'Four legs or more', value: total(walk) }] : []
  return [...walk, ...legs, ...changesTo(sheet, 'move')]
}

export const moveOf = (sheet: Sheet): number => Math.max(1, total(moveTerms(sheet)))

/** The numbers that CR is worked from: unhurt, unburdened, and without Knacks of technique. */
function atBest(sheet: Sheet): { att: number; cost: number; damage: number; dr: number } {
  if (sheet.swarm) return { att: 10 + sheet.dexterity, cost: 0, damage: 0, dr: 8 }
  const item = wielded(sheet)
  const { attack = 0, damage = clawing(sheet) } = item?.weapon ?? {}
  const skill = skillOf(sheet, item ? 'melee' : 'brawl')
  return {
    att: DEFAULT_TN + sheet.dexterity + skill + attack + sheet.adjust.attack,
    cost: item ? apCost(item) : 0,
    damage: sheet.strength + damage + sheet.adjust.damage,
    dr: drOf(layersOf({ ...sheet, effects: [] })),
  }
}

export function combatRating(sheet: Sheet): number {
  const { att, cost, damage, dr } = atBest(sheet)
  const offence = (att - cost) * (4 + damage + 3 + sheet.speed + sheet.adjust.ap)
  const defence = (dr + 1) * (maxHp(sheet) + maxMp(sheet))
  return Math.max(0, Math.floor((offence + defence - 40) / 10))
}
