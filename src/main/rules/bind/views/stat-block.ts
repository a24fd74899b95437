import type { Card, Stat } from '@shared/blocks'
import { nonZero, total } from '@shared/explained'
import type { Term } from '@shared/explained'
import { capitalised, numeral, signed } from '@shared/words'
import { isPc } from '../../core/character'
import { talentName } from '../../core/conditions/views'
import { coinCount, coinsText } from '../../core/currency'
import { itemName } from '../../core/item'
import { coveringOf, drOf, drTerms, layersOf } from '../character/armour'
import { attributeTerms } from '../character/bonus'
import { load, penalty } from '../character/load'
import {
  apTerms,
  attackTerms,
  attTerms,
  combatRating,
  damageTerms,
  moveOf,
  moveTerms,
  WINGED_STEPS,
} from '../character/numbers'
import { allEp, hp, maxHp } from '../character/pools'
import { damageDice } from '../model/damage-dice'
import { rations, wielded } from '../inventory/belongings'
import { abilityName, hasAbility } from '../model/abilities'
import type { Character, Table } from '../model/game'
import { apCost, currency } from '../model/item'
import { ATTRIBUTES, isElement, SHORT_NAMES } from '../model/traits'
import { gaugesOf, loadStat, penaltyBadges, stateOf } from './card'

const explained = (label: string, terms: Term[], word = numeral, field?: string): Stat => ({
  label,
  text: word(total(terms)),
  terms: nonZero(terms),
  field,
})

const attributes = (table: Table, who: Character): Stat[] =>
  ATTRIBUTES.map((attribute) =>
    who.sheet.lacks.includes(attribute)
      ? { label: SHORT_NAMES[attribute], text: '–' }
      : {
          label: SHORT_NAMES[attribute],
          text: signed(who.sheet[attribute]),
          terms: attributeTerms(table, who, attribute),
          field: attribute,
        },
  )

function lines({ sheet }: Character): Stat[] {
  const skills = Object.entries(sheet.skills).sort(([a], [b]) => a.localeCompare(b))
  const levels = (isSphere: boolean): string[] =>
    skills
      .filter(([name]) => isElement(name) === isSphere)
      .map(([name, level]) => `${capitalised(name)} ${level}`)
  const purse = coinCount(sheet.coins) > 0 ? [coinsText(currency, sheet.coins)] : []
  return Object.entries({
    Skills: levels(false),
    Spheres: levels(true),
    Knacks: sheet.talents.map(talentName),
    Abilities: Object.entries(sheet.abilities).map(([name, rating]) => abilityName(name, rating)),
    Gear: [...sheet.gear.map((item) => itemName(item, item.count)), ...purse],
    Effects: sheet.effects.map(({ name }) => name),
  })
    .filter(([, words]) => words.length > 0)
    .map(([label, words]) => ({ label, text: words.join(', ') }))
}

function vitals(table: Table, who: Character): Stat {
  const covering = coveringOf(who.sheet)
  const label = isPc(who) ? 'Covering' : 'Vitals'
  if (covering === 0 || covering === Infinity) return { label, text: '–' }
  const att = isPc(who) ? 0 : total(attTerms(table, who))
  return explained(label, [
    { source: 'Att', value: att },
    { source: 'Covering', value: covering },
  ])
}

function fighting(table: Table, who: Character): Stat[] {
  const weapon = wielded(who.sheet)
  return [
    explained('AP', apTerms(table, who), numeral, 'ap-a-round'),
    isPc(who)
      ? explained('Attack', attackTerms(table, who, weapon), signed)
      : explained('Att', attTerms(table, who), numeral, 'att'),
    explained('Dam', damageTerms(table, who, weapon), damageDice),
    explained('DR', drTerms(who.sheet), (dr) => (dr > 0 ? `${dr}` : '–'), 'dr'),
    vitals(table, who),
  ]
}

function footwork(who: Character): Stat[] {
  const { sheet } = who
  const flight = { label: 'Fly', text: `${moveOf({ ...sheet, effects: [] }) + WINGED_STEPS}` }
  return [
    { label: 'Attack costs', text: `${apCost(wielded(sheet))} AP` },
    explained('Move', moveTerms(sheet)),
    ...(hasAbility(sheet, 'wings') ? [flight] : []),
    loadStat(who),
  ]
}

export const statBlock = (table: Table, who: Character): Card => ({
  subtitle: `CR ${combatRating(who.sheet)}`,
  badges: [
    ...stateOf(who).map((text) => ({ text, tone: 'bad' as const })),
    ...penaltyBadges(table, who),
  ],
  blocks: [
    { kind: 'stats', look: 'grid', stats: attributes(table, who) },
    { kind: 'lines', lines: lines(who) },
    { kind: 'stats', look: 'grid', stats: fighting(table, who) },
    { kind: 'stats', look: 'inline', stats: footwork(who) },
    { kind: 'gauges', look: 'boxes', gauges: gaugesOf(table, who) },
  ],
})

export function stats(table: Table, who: Character): Record<string, number | string> {
  const { sheet } = who
  return {
    hp: hp(sheet),
    maxHp: maxHp(sheet),
    ap: total(apTerms(table, who)),
    att: total(attTerms(table, who)),
    damage: damageDice(total(damageTerms(table, who, wielded(sheet)))).replace('−', '-'),
    dr: drOf(layersOf(sheet)),
    move: moveOf(sheet),
    cr: combatRating(sheet),
    load: load(sheet),
    penalty: penalty(table, who),
    ep: allEp(sheet),
    rations: rations(sheet),
  }
}
