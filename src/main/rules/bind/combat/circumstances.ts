import type { Option } from '@shared/actions'
import { total } from '@shared/explained'
import type { Term } from '@shared/explained'
import { folded } from '@shared/words'
import { toggles } from '../../core/ask'
import type { Procedure } from '../../core/procedure'
import { pairTerms } from '../character/bonus'
import { WATCHING } from '../character/numbers'
import { canSurge } from '../character/surge'
import { hasAbility } from '../model/abilities'
import { turnOf } from '../model/game'
import type { Character, Table } from '../model/game'
import { hasKnack, isKnack } from '../model/knacks'
import type { Pair } from '../model/traits'
import { isBehind } from './flanking'

const POSITIONS: Option[] = [
  {
    value: 'flank',
    label: 'Flank +2',
    hint: 'At their back, unless they have the greater AP and spin round.',
  },
  { value: 'above', label: 'High ground +1', hint: 'A slope, a stair or a table.' },
]

const SURROUNDINGS: Option[] = [
  { value: 'dim', label: 'Little light', hint: '−1 unless Wits + Vigilance matches the bonus.' },
  { value: 'dark', label: 'Darkness', hint: 'No bonus can pass Wits + Vigilance.' },
  { value: 'enclosed', label: 'Enclosed space', hint: 'Weapons give half their bonus.' },
]

const RARER: Option[] = [{ value: 'below', label: 'Defender has high ground' }, ...SURROUNDINGS]

export const CIRCUMSTANCES = [...POSITIONS, ...SURROUNDINGS]

const CHARGE_STEPS = 4

export const hasMoreAp = (table: Table, one: Character, other: Character): boolean =>
  (turnOf(table, one)?.ap ?? 0) > (turnOf(table, other)?.ap ?? 0)

function knackOptions(table: Table, attacker: Character, target: Character): Option[] {
  const options: Option[] = []
  const { sheet } = attacker
  if (canSurge(table, attacker)) options.push({ value: 'surge', label: 'Adrenaline Surge' })
  if (hasKnack(sheet, 'Fast Charge')) options.push({ value: 'charge', label: 'Fast Charge' })
  const canStun = hasKnack(sheet, 'Stunning Strike') && !hasKnack(target.sheet, 'Unstoppable')
  if (canStun && hasMoreAp(table, attacker, target)) {
    options.push({ value: 'stun', label: 'Stunning Strike −1' })
  }
  if (canSurge(table, target)) options.push({ value: 'brace', label: `${target.name} surges` })
  return options
}

function* keepingSurroundings(
  table: Table,
  target: Character,
  offered: () => Option[],
  rest: Option[],
  preset: string[] = [],
): Procedure<string[]> {
  const turns = table.fight?.turns
  const isDark = table.board?.isInDark(target.id)
  // A dark map says afresh for each target whether they are lit.
  const lasts = (value: string): boolean =>
    SURROUNDINGS.some((each) => each.value === value) && (isDark === undefined || value !== 'dark')
  const usual = [...(turns?.surroundings.filter(lasts) ?? []), ...(isDark ? ['dark'] : [])]
  let chosen = [...preset, ...usual]
  if (!table.isSilent) {
    const first = offered()
    chosen = yield* toggles({
      key: 'circumstances',
      label: '',
      options: [...first, ...rest],
      shown: first.length || undefined,
      tucked: first.length + usual.length === 0,
      fallback: chosen,
    })
  }
  if (turns && chosen.length + turns.surroundings.length > 0)
    turns.surroundings = chosen.filter(lasts)
  return chosen
}

/** Light and room stay as they were last set. A Fast Charge and a flank on the map tick themselves. */
export function askCircumstances(
  table: Table,
  attacker: Character,
  target: Character,
): Procedure<string[]> {
  const hasRun = (turnOf(table, attacker)?.run ?? 0) >= CHARGE_STEPS
  const preset = hasRun && hasKnack(attacker.sheet, 'Fast Charge') ? ['charge'] : []
  if (isBehind(table, attacker, target) && !hasMoreAp(table, target, attacker)) preset.push('flank')
  const first = (): Option[] => [...POSITIONS, ...knackOptions(table, attacker, target)]
  return keepingSurroundings(table, target, first, RARER, preset)
}

export const askSurroundings = (table: Table, target: Character): Procedure<string[]> =>
  keepingSurroundings(table, target, () => [], SURROUNDINGS)

/** What poor light takes from a pair of traits. The undead do not see by it. */
export function lightTerms(table: Table, who: Character, pair: Pair, scene: string[]): Term[] {
  const isDark = scene.includes('dark')
  if ((!isDark && !scene.includes('dim')) || hasAbility(who.sheet, 'undead')) return []
  const shortfall = total(pairTerms(table, who, WATCHING)) - total(pairTerms(table, who, pair))
  if (shortfall >= 0) return []
  return [isDark ? { source: 'Darkness', value: shortfall } : { source: 'Little light', value: -1 }]
}

const singular = (word: string): string => folded(word).replace(/ves$/, 'f').replace(/s$/, '')

/** Chosen Enemy applies by itself when its subject names the foe's race, kind or bestiary entry. */
export function enmityTerms({ sheet }: Character, foe: Character): Term[] {
  if (!hasKnack(sheet, 'Chosen Enemy')) return []
  const names = `${foe.sheet.race} ${foe.kind} ${foe.drawnFrom} ${foe.name}`
    .split(' ')
    .map(singular)
  const chosen = sheet.talents
    .filter((knack) => isKnack(knack, 'Chosen Enemy'))
    .flatMap(({ subject }) => subject.split(/[,\s]+/).filter(Boolean))
  return chosen.some((kind) => names.includes(singular(kind)))
    ? [{ source: 'Chosen Enemy', value: 1 }]
    : []
}
