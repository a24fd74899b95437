/** A figure as its card and stat block show it. */
import type { Card, Gauge, Stat } from '@shared/blocks'
import { total } from '@shared/explained'
import type { Term } from '@shared/explained'
import { capitalised } from '@shared/words'
import { changesTo } from '../../core/common-sheet'
import { CARRIED } from '../../core/item'
import { namesOf } from '../../core/items/gear-views'
import { countOf } from '../../core/items/stacks'
import { RATION } from '../../core/items/supplies'
import type { Standing } from '../../core/ruleset'
import { explainedStat } from '../../core/view-parts'
import { conditionsOf } from '../character/conditions'
import { dodgeTerms, isDefenceless, parryTerms } from '../character/defence'
import {
  armourTerms,
  hp,
  inHand,
  levelTerms,
  maxHp,
  maxHpTerms,
  moveOf,
  moveTerms,
  shotsLeft,
  wornArmour,
} from '../character/numbers'
import type { Character, Table, Sheet } from '../model/game'
import { wordWeapon } from '../model/gear'
import type { Weapon } from '../model/gear'

const hpGauge = (sheet: Sheet): Gauge => ({
  label: 'HP',
  value: hp(sheet),
  max: maxHp(sheet),
  terms: maxHpTerms(sheet),
  field: 'hp',
})

function defence(table: Table, figure: Character, label: string, terms?: Term[]): Stat {
  return terms && !isDefenceless(table, figure)
    ? explainedStat(label, terms)
    : { label, text: '–', tone: 'faint' }
}

const ammunition = (weapon: Weapon): string => `${shotsLeft(weapon)}/${weapon.ranged?.magazine}`

export function card(table: Table, figure: Character): Card {
  const { sheet } = figure
  const weapon = inHand(sheet)
  const shots: Stat = {
    label: 'Shots',
    text: ammunition(weapon),
    icon: 'bullets',
    field: 'shots',
  }
  const stats = [
    defence(table, figure, 'Dodge', dodgeTerms(table, figure)),
    explainedStat('Move', moveTerms(sheet)),
    weapon.ranged ? shots : explainedStat('Armour', armourTerms(sheet)),
  ]
  return {
    subtitle: weapon.name,
    badges: conditionsOf(table, figure),
    blocks: [
      { kind: 'gauges', look: 'bar', gauges: [hpGauge(sheet)] },
      { kind: 'stats', look: 'inline', stats },
    ],
  }
}

export function statBlock(table: Table, figure: Character): Card {
  const { sheet } = figure
  const weapon = inHand(sheet)
  const skill = [...levelTerms(sheet, weapon.skill), ...changesTo(sheet, 'hit')]
  const loaded = weapon.ranged ? `, ${ammunition(weapon)} shots` : ''
  const lines: Stat[] = [
    {
      label: capitalised(weapon.name),
      text: `${total(skill)} to hit, ${wordWeapon(weapon)}${loaded}`,
      terms: skill,
    },
    {
      label: 'Skills',
      text: Object.entries(sheet.skills)
        .map((entry) => entry.join(' '))
        .join(', '),
    },
    { label: 'Wears', text: wornArmour(sheet)?.name ?? '' },
    { label: 'Spells', text: sheet.spells.join(', ') },
    {
      label: 'Carries',
      text: namesOf(sheet.gear.filter(({ place }) => place === CARRIED)),
    },
  ]
  const stats: Stat[] = [
    ...(['agi', 'int', 'con'] as const).map((field) => ({
      label: field.toUpperCase(),
      text: String(sheet[field]),
      field,
    })),
    explainedStat('Move', moveTerms(sheet)),
    defence(table, figure, 'Dodge', dodgeTerms(table, figure)),
    defence(table, figure, 'Parry', parryTerms(table, figure)),
    explainedStat('Armour', armourTerms(sheet)),
  ]
  return {
    subtitle: figure.kind,
    badges: conditionsOf(table, figure),
    blocks: [
      { kind: 'stats', look: 'grid', stats },
      { kind: 'lines', lines: lines.filter(({ text }) => text) },
      { kind: 'gauges', look: 'bar', gauges: [hpGauge(sheet)] },
    ],
  }
}

export const standing = (table: Table, figure: Character): Standing => ({
  gauges: [hpGauge(figure.sheet)],
  conditions: conditionsOf(table, figure).map(({ text }) => text),
})

export function stats(table: Table, figure: Character): Record<string, number | string> {
  const { sheet } = figure
  const { agi, int, con, stance } = sheet
  const { name: weapon, damage } = inHand(sheet)
  return {
    agi,
    int,
    con,
    stance,
    rations: countOf(sheet, RATION),
    weapon,
    damage,
    hp: hp(sheet),
    maxHp: maxHp(sheet),
    move: moveOf(sheet),
    dodge: total(dodgeTerms(table, figure)),
    armour: total(armourTerms(sheet)),
  }
}
