import type { Badge, Card, Stat } from '@shared/blocks'
import { total } from '@shared/explained'
import type { Term } from '@shared/explained'
import { numeral } from '@shared/words'
import { isPc } from '../../core/character'
import { wakingEffects } from '../../core/conditions/lasting'
import type { Standing } from '../../core/ruleset'
import { burdens, load, penalty } from '../character/load'
import { isFriend } from '../character/narrate'
import {
  allEp,
  fp,
  hasMana,
  hp,
  isDown,
  isDying,
  maxFpTerms,
  maxHp,
  maxHpTerms,
  maxMpTerms,
  mp,
} from '../character/pools'
import { rations } from '../inventory/belongings'
import type { Character, Table } from '../model/game'
import { isAnimal } from '../model/sheet'
import { MOST_SLOTS_ACROSS, slotTrack } from './slots'

export function penaltyBadges(table: Table, who: Character): Badge[] {
  const value = penalty(table, who)
  const source = `Load of ${load(who.sheet)} on ${hp(who.sheet)} HP, to every Attribute`
  return value === 0 ? [] : [{ text: numeral(value), tone: 'bad', terms: [{ source, value }] }]
}

export function stateOf({ sheet }: Character): string[] {
  if (sheet.isDead) return ['dead']
  return isDying(sheet) ? ['dying'] : []
}

const conditionsOf = (who: Character): string[] => [
  ...stateOf(who),
  ...wakingEffects(who.sheet).map(({ name }) => name.toLowerCase()),
]

export function gaugesOf(table: Table, who: Character): Standing['gauges'] {
  const { sheet } = who
  const gauges: Standing['gauges'] = [
    { label: 'HP', value: hp(sheet), max: maxHp(sheet), terms: maxHpTerms(sheet), field: 'hp' },
  ]
  const addPool = (label: string, terms: Term[], spent: number): void => {
    const max = total(terms)
    if (max > 0)
      gauges.push({
        label,
        value: Math.max(0, max - spent),
        max,
        terms,
        field: label.toLowerCase(),
      })
  }
  addPool('FP', maxFpTerms(table, who), sheet.fpSpent)
  addPool('MP', maxMpTerms(sheet), sheet.mpSpent)
  return gauges
}

export const standing = (table: Table, who: Character): Standing => ({
  gauges: gaugesOf(table, who),
  conditions: conditionsOf(who),
})

export const loadStat = ({ sheet }: Character): Stat => ({
  label: 'Load',
  text: `${load(sheet)}/${Math.max(0, hp(sheet))}`,
  terms: burdens(sheet).map(({ source, value }) => ({ source, value })),
})

function poolStats(table: Table, who: Character): Stat[] {
  const { sheet } = who
  const days = rations(sheet)
  const mana: Stat = { label: 'MP', text: `${mp(sheet)}`, terms: maxMpTerms(sheet), field: 'mp' }
  return [
    {
      label: 'HP',
      text: `${numeral(hp(sheet))}/${maxHp(sheet)}`,
      terms: maxHpTerms(sheet),
      field: 'hp',
    },
    { label: 'FP', text: `${fp(table, who)}`, terms: maxFpTerms(table, who), field: 'fp' },
    ...(hasMana(sheet) ? [mana] : []),
    { label: 'EP', text: `${allEp(sheet)}`, field: 'ep' },
    { label: 'Rations', icon: 'bread', text: `${days} d`, field: 'rations' },
  ]
}

export function card(table: Table, who: Character): Card {
  const { sheet } = who
  const subtitle = sheet.race || who.drawnFrom.toLowerCase()
  const badges: Badge[] = [
    ...conditionsOf(who).map((text): Badge => ({ text, tone: isDown(sheet) ? 'bad' : 'warn' })),
    ...penaltyBadges(table, who),
  ]
  if (isFriend(who) && !isPc(who) && isAnimal(sheet)) {
    const { text, terms } = loadStat(who)
    const wounds: Badge[] =
      sheet.wounds > 0 ? [{ text: `HP ${numeral(hp(sheet))}`, tone: 'warn' }] : []
    return {
      subtitle,
      badges: [...wounds, { text: `load ${text}`, tone: 'plain', terms }, ...badges],
      blocks: [],
    }
  }
  return {
    subtitle,
    badges,
    blocks: [
      maxHp(sheet) <= MOST_SLOTS_ACROSS
        ? { kind: 'slots', rows: slotTrack(sheet) }
        : { kind: 'stats', look: 'inline', stats: [loadStat(who)] },
      { kind: 'stats', look: 'inline', stats: poolStats(table, who) },
    ],
  }
}
