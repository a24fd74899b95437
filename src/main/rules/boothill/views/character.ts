import type { Badge, Card, Gauge, Stat } from '@shared/blocks'
import { nonZero, total } from '@shared/explained'
import type { Term } from '@shared/explained'
import { signed } from '@shared/words'
import type { Standing } from '../../core/ruleset'
import { explainedStat } from '../../core/view-parts'
import { loadOf } from '../character/load'
import {
  baseStrength,
  currentStrength,
  defeatOf,
  isStanding,
  rawStrength,
  stb,
  strengthTerms,
  unhealed,
} from '../character/strength'
import { armPenalty, basicHit, firstShotTerms, hurtTerms, speedOf } from '../combat/gunplay'
import { turnOf } from '../model/game'
import type { Character, Table } from '../model/game'
import { weaponNamed } from '../model/tables'

export const strengthGauge = ({ sheet }: Character): Gauge => ({
  label: 'Strength',
  value: currentStrength(sheet),
  max: baseStrength(sheet),
  terms: strengthTerms(sheet),
  field: 'current',
})

function conditionsOf(table: Table, person: Character): string[] {
  const defeat = defeatOf(person.sheet)
  if (defeat) return [defeat]
  const { held, isProne } = turnOf(table, person)
  const { isMounted } = person.sheet
  const burden = isMounted ? undefined : loadOf(table, person.sheet).burden
  return [held?.hold, isProne && 'prone', isMounted && 'mounted', burden].filter(
    (each) => typeof each === 'string',
  )
}

export const standing = (table: Table, person: Character): Standing => ({
  gauges: [
    {
      label: 'Strength',
      value: Math.max(0, rawStrength(person.sheet)),
      max: baseStrength(person.sheet),
      field: 'current',
    },
  ],
  conditions: conditionsOf(table, person),
})

function badgesOf(table: Table, person: Character): Badge[] {
  const tone = isStanding(person) ? 'warn' : 'bad'
  const badges = conditionsOf(table, person).map((text): Badge => ({ text, tone }))
  const { nextRoll } = turnOf(table, person)
  if (nextRoll !== 0 && isStanding(person)) {
    badges.push({ text: `next roll ${signed(nextRoll)}`, tone: nextRoll > 0 ? 'good' : 'warn' })
  }
  return badges
}

function hitTerms({ sheet }: Character): Term[] {
  const arm = { source: 'Wounded gun arm', value: armPenalty(sheet, sheet.gunHand) }
  return nonZero([...basicHit(sheet), ...hurtTerms(sheet), arm])
}

const gunStats = (table: Table, person: Character): Stat[] => [
  explainedStat('First shot', firstShotTerms(table, person)),
  explainedStat('Hit', hitTerms(person), '%'),
]

function loadedStat({ sheet }: Character): Stat[] {
  const [carried] = sheet.weapons
  const weapon = carried && weaponNamed(carried.name)
  if (!carried || !weapon?.ammunition) return []
  const text = `${carried.loaded}/${weapon.holds}`
  const tone = carried.loaded === 0 ? 'bad' : undefined
  return [{ label: 'Loaded', icon: weapon.icon, text, tone, field: 'loaded' }]
}

export function card(table: Table, person: Character): Card {
  const badges = badgesOf(table, person)
  if (person.sheet.isDead) return { subtitle: '', badges, blocks: [] }
  return {
    subtitle: person.sheet.weapons[0]?.name ?? 'unarmed',
    badges,
    blocks: [
      { kind: 'gauges', look: 'bar', gauges: [strengthGauge(person)] },
      { kind: 'stats', look: 'inline', stats: [...gunStats(table, person), ...loadedStat(person)] },
    ],
  }
}

function weaponInWords(
  { sheet }: Character,
  { name, loaded }: Character['sheet']['weapons'][number],
): string {
  const { ammunition, holds } = weaponNamed(name)
  if (ammunition) return `${name} (${loaded}/${holds}, ${sheet[ammunition]} spare)`
  return loaded > 0 ? name : `${name} (thrown)`
}

export function statBlock(table: Table, person: Character): Card {
  const { sheet } = person
  const stats: Stat[] = [
    ...gunStats(table, person),
    {
      label: 'Speed',
      text: signed(speedOf(sheet)),
      terms: [{ source: `Score ${sheet.scores.speed}`, value: speedOf(sheet) }],
    },
    explainedStat('STB', [
      { source: `Strength ${currentStrength(sheet)} ÷ 10`, value: stb(sheet) },
    ]),
  ]
  const wounds = sheet.wounds.map(
    (wound) => `${wound.severity} ${wound.location} ${unhealed(wound)}`,
  )
  const lines = [
    {
      label: 'Weapons',
      text: sheet.weapons.map((carried) => weaponInWords(person, carried)).join(', ') || 'none',
    },
    { label: 'Gear', text: sheet.gear.map(({ name }) => name).join(', ') },
    {
      label: 'Wounds',
      text: [...wounds, ...(sheet.bruises > 0 ? [`brawl damage ${sheet.bruises}`] : [])].join(', '),
    },
  ].filter(({ text }) => text)
  return {
    subtitle: `aged ${sheet.age}`,
    badges: badgesOf(table, person),
    blocks: [
      { kind: 'stats', look: 'grid', stats },
      { kind: 'lines', lines },
      { kind: 'gauges', look: 'bar', gauges: [strengthGauge(person)] },
    ],
  }
}

export function stats(table: Table, person: Character): Record<string, number | string> {
  const { sheet } = person
  return {
    strength: currentStrength(sheet),
    baseStrength: baseStrength(sheet),
    stb: stb(sheet),
    speed: speedOf(sheet),
    firstShot: total(firstShotTerms(table, person)),
    hit: total(hitTerms(person)),
    wounds: sheet.wounds.length,
    state: defeatOf(sheet) ?? 'standing',
    age: sheet.age,
    load: loadOf(table, sheet).pounds,
    rations: sheet.rations,
  }
}
