import type { Badge, Card, Gauge, Stat } from '@shared/blocks'
import { nonZero, total } from '@shared/explained'
import type { Term } from '@shared/explained'
import { capitalised, signed } from '@shared/words'
import { effectBadges } from '../../core/conditions/views'
import { namesOf } from '../../core/items/gear-views'
import { countOf } from '../../core/items/stacks'
import { RATION } from '../../core/items/supplies'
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
import { spareFor } from '../combat/weapons'
import { turnOf } from '../model/game'
import type { Character, Table } from '../model/game'
import { AMMUNITION, weaponOf, weaponsOf } from '../model/goods'
import type { Carried } from '../model/goods'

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
  const effects = effectBadges(person.sheet).map(({ text }) => text)
  const all = [held?.hold, isProne && 'prone', isMounted && 'mounted', burden, ...effects]
  return [...new Set(all.filter((each) => typeof each === 'string'))]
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
  const [carried] = weaponsOf(sheet)
  const weapon = carried && weaponOf(carried)
  if (!carried || !weapon?.ammunition) return []
  const text = `${carried.state.loaded}/${weapon.holds}`
  const tone = carried.state.loaded === 0 ? 'bad' : undefined
  return [{ label: 'Loaded', icon: carried.icon, text, tone, field: 'loaded' }]
}

export function card(table: Table, person: Character): Card {
  const badges = badgesOf(table, person)
  if (person.sheet.isDead) return { subtitle: '', badges, blocks: [] }
  return {
    subtitle: weaponsOf(person.sheet)[0]?.name ?? 'unarmed',
    badges,
    blocks: [
      { kind: 'gauges', look: 'bar', gauges: [strengthGauge(person)] },
      { kind: 'stats', look: 'inline', stats: [...gunStats(table, person), ...loadedStat(person)] },
    ],
  }
}

function weaponLine({ sheet }: Character, carried: Carried): Stat {
  const { name, weapon, state } = carried
  const load = weapon.ammunition
    ? [`${state.loaded}/${weapon.holds} loaded`, `${spareFor(sheet, carried)} spare`]
    : state.loaded > 0
      ? []
      : ['thrown']
  return {
    label: capitalised(name),
    text: [`ranges ${weapon.ranges.join('/')}`, ...load].join(', '),
  }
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
  const weapons = weaponsOf(sheet).map((carried) => weaponLine(person, carried))
  const lines = [
    ...(weapons.length > 0 ? weapons : [{ label: 'Weapons', text: 'none' }]),
    {
      label: 'Gear',
      text: namesOf(
        sheet.gear.filter(
          ({ name, weapon }) => !weapon && !Object.values(AMMUNITION).includes(name),
        ),
      ),
    },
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
    rations: countOf(sheet, RATION),
  }
}
