/** A creature as its card and stat block show it. */
import type { Badge, Card, Gauge, Stat } from '@shared/blocks'
import { total } from '@shared/explained'
import { capitalised, signed } from '@shared/words'
import { isPc } from '../../core/character'
import { effectBadges } from '../../core/conditions/views'
import { itemName } from '../../core/item'
import { countOf } from '../../core/items/stacks'
import { RATION } from '../../core/items/supplies'
import type { Standing } from '../../core/ruleset'
import { explainedStat } from '../../core/view-parts'
import {
  accuracyTerms,
  armourTerms,
  dodgeTerms,
  fullHp,
  fullMana,
  grownTerms,
  hp,
  isDead,
  isDefending,
  isWarded,
  levelOf,
  levelsDue,
  mana,
  movement,
  movementTerms,
  spellsOf,
  weaponOf,
  worn,
} from '../character/numbers'
import { isWorn, whyUnfit, wordItem } from '../character/wear'
import { SIZES } from '../model/catalogue'
import type { Character, Sheet, Table } from '../model/game'

function gauges(table: Table, sheet: Sheet): [Gauge, ...Gauge[]] {
  const health = {
    label: 'HP',
    value: hp(table, sheet),
    max: fullHp(table, sheet),
    terms: grownTerms(table, sheet, 'hp'),
    field: 'hp',
  }
  const max = fullMana(table, sheet)
  if (max === 0) return [health]
  return [
    health,
    {
      label: 'Mana',
      value: mana(table, sheet),
      max,
      terms: grownTerms(table, sheet, 'mana'),
      field: 'mana',
    },
  ]
}

function conditions(table: Table, creature: Character): Badge[] {
  if (isDead(table, creature)) return [{ text: 'dead', tone: 'bad' }]
  const badges: Badge[] = []
  if (isDefending(table, creature)) badges.push({ text: 'defending', tone: 'good' })
  if (isWarded(table, creature)) badges.push({ text: 'warded', tone: 'arcane' })
  return [...badges, ...effectBadges(creature.sheet)]
}

function badges(table: Table, creature: Character): Badge[] {
  const found = conditions(table, creature)
  if (isPc(creature) && !isDead(table, creature) && levelsDue(table, creature.sheet) > 0)
    found.push({ text: 'level up', tone: 'good' })
  if (creature.sheet.gear.some((item) => isWorn(item) && whyUnfit(creature, item))) {
    found.push({ text: 'unfit gear', tone: 'warn' })
  }
  return found
}

const career = (sheet: Sheet): string =>
  [sheet.species, sheet.className && `${sheet.className} ${levelOf(sheet)}`]
    .filter(Boolean)
    .join(' ')

const fighting = (table: Table, creature: Character): Stat[] => [
  explainedStat('Hit', accuracyTerms(table, creature.sheet), '%'),
  explainedStat('Dodge', dodgeTerms(table, creature), '%'),
  explainedStat('Armour', armourTerms(creature.sheet)),
]

export const card = (table: Table, creature: Character): Card => ({
  subtitle: career(creature.sheet),
  badges: badges(table, creature),
  blocks: [
    { kind: 'gauges', look: 'bar', gauges: gauges(table, creature.sheet) },
    { kind: 'stats', look: 'inline', stats: fighting(table, creature) },
  ],
})

export function statBlock(table: Table, creature: Character): Card {
  const { sheet } = creature
  const { name, damage, speed, reach } = weaponOf(sheet)
  const names = (things: { name: string }[]): string => things.map((each) => each.name).join(', ')
  const packed = sheet.gear.filter((item) => !isWorn(item))
  const lines: Stat[] = [
    { label: capitalised(name), text: `${damage}, speed ${signed(speed)}, reach ${reach} m` },
    { label: 'Wears', text: names(worn(sheet).filter(({ weapon }) => !weapon)) },
    {
      label: 'Carries',
      text: packed
        .map((item) => wordItem(sheet, { ...item, name: itemName(item, item.count) }))
        .join(', '),
    },
    { label: 'Spells', text: names(spellsOf(table, sheet)) },
  ]
  const stats = [
    ...fighting(table, creature),
    { label: 'Absorb', text: `${sheet.base.absorb}%`, field: 'ab' },
    explainedStat('Move', movementTerms(table, sheet), ' m'),
  ]
  return {
    subtitle: [SIZES[sheet.size].label, career(sheet)].filter(Boolean).join(' '),
    badges: badges(table, creature),
    blocks: [
      { kind: 'stats', look: 'grid', stats },
      { kind: 'lines', lines: lines.filter(({ text }) => text) },
      { kind: 'gauges', look: 'bar', gauges: gauges(table, sheet) },
    ],
  }
}

export const standing = (table: Table, creature: Character): Standing => ({
  gauges: gauges(table, creature.sheet),
  conditions: conditions(table, creature).map(({ text }) => text),
})

export function stats(table: Table, creature: Character): Record<string, number | string> {
  const { sheet } = creature
  const { name: weapon, damage } = weaponOf(sheet)
  return {
    hp: hp(table, sheet),
    maxHp: fullHp(table, sheet),
    mana: mana(table, sheet),
    accuracy: total(accuracyTerms(table, sheet)),
    dodge: total(dodgeTerms(table, creature)),
    absorb: sheet.base.absorb,
    armour: total(armourTerms(sheet)),
    move: movement(table, sheet),
    size: sheet.size,
    level: levelOf(sheet),
    xp: sheet.xp,
    rations: countOf(sheet, RATION),
    weapon,
    damage,
  }
}
