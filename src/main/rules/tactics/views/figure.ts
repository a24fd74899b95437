/** A figure as its card and stat block show it. */
import type { Card, Gauge, Stat } from '@shared/blocks'
import { total } from '@shared/explained'
import type { Term } from '@shared/explained'
import { capitalised, signed } from '@shared/words'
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
} from '../character/numbers'
import type { Character, Table, Sheet } from '../model/game'
import { longestRange } from '../model/gear'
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

const ammunition = (sheet: Sheet, weapon: Weapon): string =>
  `${shotsLeft(sheet, weapon)}/${weapon.ranged?.magazine}`

export function wordWeapon(weapon: Weapon): string {
  const { damage, reach, ranged, parries, leastReach } = weapon
  const notes = ranged
    ? [
        `range ${ranged.step}/${longestRange(weapon)}`,
        `Aim ${signed(ranged.accuracy)}`,
        ranged.auto && `auto ${ranged.auto.most}, recoil ${ranged.auto.recoil}`,
        ranged.needsCocking && 'cocked between shots',
      ]
    : [`reach ${leastReach ? `${leastReach}–` : ''}${reach}`, !parries && 'no Parry']
  return [damage.replace('-', '−'), ...notes].filter(Boolean).join(', ')
}

export function card(table: Table, figure: Character): Card {
  const { sheet } = figure
  const weapon = inHand(sheet)
  const shots: Stat = {
    label: 'Shots',
    text: ammunition(sheet, weapon),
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
  const skill = levelTerms(sheet, weapon.skill)
  const loaded = weapon.ranged ? `, ${ammunition(sheet, weapon)} shots` : ''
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
    { label: 'Wears', text: sheet.armour },
    { label: 'Spells', text: sheet.spells.join(', ') },
    {
      label: 'Carries',
      text: sheet.arms.flatMap(({ name }) => (name === sheet.readied ? [] : name)).join(', '),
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
  const { agi, int, con, stance, rations } = sheet
  const { name: weapon, damage } = inHand(sheet)
  return {
    agi,
    int,
    con,
    stance,
    rations,
    weapon,
    damage,
    hp: hp(sheet),
    maxHp: maxHp(sheet),
    move: moveOf(sheet),
    dodge: total(dodgeTerms(table, figure)),
    armour: total(armourTerms(sheet)),
  }
}
