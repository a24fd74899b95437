import { tallyOf, weightOfFall } from '@main/rules/core/audience'
import type { Tally } from '@shared/log'
import { capitalised, numeral } from '@shared/words'
import { roll } from '../../core/ask'
import { SECONDS_A_MINUTE, SECONDS_AN_HOUR } from '../../core/calendar/calendar'
import { thrownBy } from '../../core/character'
import { hitTallies } from '../../core/powers'
import type { Band, Procedure } from '../../core/procedure'
import type { Character, Severity, Sheet, Table, Wound } from '../model/game'
import { locations, rowFor } from '../model/tables'
import type { Location } from '../model/tables'
import {
  baseStrength,
  defeatOf,
  isKnockout,
  rawStrength,
  recorded,
  strengthLost,
  woundName,
} from './strength'

const DAMAGE = { light: 3, serious: 7 }
/** Strength behind a blade cannot push a wound out of its severity. */
const MOST_REDUCTION = { light: 5, serious: 10 }
const SECONDS_OUT = { brawl: 5 * SECONDS_A_MINUTE, wound: SECONDS_AN_HOUR }

export function woundAt(location: Location, severity: Severity, at: number, bonus = 0): Wound {
  const damage = severity === 'mortal' ? location.mortal : DAMAGE[severity] + bonus
  const reduction =
    severity === 'mortal' ? damage : Math.min(MOST_REDUCTION[severity], damage - location.modifier)
  return { location: location.name, severity, damage, reduction, healed: 0, at, isSpared: false }
}

/** A wound stops hampering its limb once it is more than half healed. */
export const hampers = ({ healed, reduction }: Wound): boolean => healed * 2 <= reduction

/** The worst wound that still hampers, among the places picked out. A spared one is serious. */
export function worstWound(
  sheet: Sheet,
  isAt: (location: string) => boolean,
): Severity | undefined {
  const wounds = sheet.wounds.filter((wound) => isAt(wound.location) && hampers(wound))
  if (wounds.length === 0) return undefined
  return wounds.every(({ severity }) => severity === 'light') ? 'light' : 'serious'
}

/** What lost strength takes from both first shot and the chance to hit. */
export function hurtPenalty(sheet: Sheet): number {
  const lost = strengthLost(sheet)
  if (lost === 0) return 0
  return lost * 2 >= baseStrength(sheet) ? -20 : -5
}

function knockOutIfFelled(sheet: Sheet, now: number, cause: keyof typeof SECONDS_OUT): void {
  if (defeatOf(sheet)) sheet.outUntil = Math.max(sheet.outUntil ?? now, now + SECONDS_OUT[cause])
}

/** Those who fall can keep no hold, and none is kept on them. */
function breakHolds({ fight }: Table, { id }: Character): void {
  for (const [holder, figure] of Object.entries(fight?.turns.figures ?? {})) {
    if (figure.held && (holder === id || figure.held.by === id)) figure.held = null
  }
}

interface Injury {
  /** Begins the log line. */
  news: string
  reason: string
  points: number
  cause: keyof typeof SECONDS_OUT
  detail?: string
  by?: Character
  apply(): void
}

function injure(table: Table, victim: Character, injury: Injury, who: Character[]): void {
  const { sheet, name } = victim
  const earlier = defeatOf(sheet)
  const wasStanding = !earlier
  const before = rawStrength(sheet)
  recorded(sheet, table.now, injury.reason, injury.apply)
  knockOutIfFelled(sheet, table.now, injury.cause)

  const defeat = defeatOf(sheet)
  if (defeat) breakHolds(table, victim)
  const isFoe = victim.role === 'foe'
  const isSpent = wasStanding && isKnockout(before, injury.points)
  const state = defeat === 'unconscious' && isSpent ? 'knocked out' : defeat
  const strength = `Strength ${numeral(before)} to ${numeral(rawStrength(sheet))}.`
  const tallies: Tally[] = []
  if (!isFoe) tallies.push({ verb: 'lost', what: 'strength', amount: injury.points, who: victim })
  else if (wasStanding && defeat) tallies.push(tallyOf('felled', victim))
  table.log({
    kind: 'fight',
    audience: 'everyone',
    text: [`${injury.news}.`, !isFoe && strength, state && `${name} is ${state}.`]
      .filter(Boolean)
      .join(' '),
    detail: [injury.detail, isFoe && strength].filter(Boolean).join(' ') || undefined,
    tone: isFoe ? 'good' : 'bad',
    weight: defeat && defeat !== earlier ? weightOfFall(victim) : undefined,
    who,
    tallies: [...tallies, ...hitTallies(injury.by, victim)],
  })
}

export function takeWound(
  table: Table,
  victim: Character,
  wound: Wound,
  how: Pick<Injury, 'detail' | 'by'> = {},
): void {
  const injury = {
    news: `${victim.name} takes a ${woundName(wound)}`,
    reason: capitalised(woundName(wound)),
    points: wound.reduction,
    cause: 'wound' as const,
    ...how,
    apply: () => void victim.sheet.wounds.push(wound),
  }
  injure(table, victim, injury, [victim])
}

export function takeBruises(
  table: Table,
  victim: Character,
  points: number,
  told: Pick<Injury, 'news' | 'reason' | 'detail' | 'by'>,
): void {
  const { by } = told
  const apply = (): void => void (victim.sheet.bruises += points)
  injure(table, victim, { ...told, points, cause: 'brawl', apply }, by ? [by, victim] : [victim])
}

function locationBand({ name, upTo, limb }: Location, covered: string[]): Band {
  if (covered.includes(name)) return { upTo, label: 'Cover', tone: 'faint' }
  if (limb) return { upTo, label: 'Limb', tone: 'plain' }
  return name === 'head'
    ? { upTo, label: 'Head', tone: 'bad' }
    : { upTo, label: 'Body', tone: 'warn' }
}

const severityBands = ({ lightTo, seriousTo }: Location): (Band & { severity: Severity })[] => [
  { severity: 'light', label: 'Light', tone: 'plain', upTo: lightTo },
  { severity: 'serious', label: 'Serious', tone: 'warn', upTo: seriousTo },
  { severity: 'mortal', label: 'Mortal', tone: 'bad' },
]

/** A d100 for where, and another for how badly. Hard cover over that part stops it. */
export function* rollWound(
  table: Table,
  attacker: Character,
  victim: Character,
  { bonus = 0, covered = [] as string[] } = {},
): Procedure {
  const dice = { dice: 'd100', onlyBandMatters: true, gm: thrownBy(attacker).gm }
  const bands = locations().map((location) => locationBand(location, covered))
  const where = yield* roll({ key: 'location', label: 'Location', bands, ...dice })
  const location = rowFor(locations(), where.total)
  if (covered.includes(location.name)) {
    const text = `Hard cover saves ${victim.name}’s ${location.name}.`
    return table.log({
      kind: 'fight',
      audience: 'everyone',
      text,
      detail: `Location ${where.total}.`,
      who: [victim],
    })
  }
  const severities = severityBands(location)
  const label = `Severity (${location.name})`
  const how = yield* roll({ key: 'severity', label, bands: severities, ...dice })
  const wound = woundAt(location, rowFor(severities, how.total).severity, table.now, bonus)
  takeWound(table, victim, wound, {
    by: attacker,
    detail: `Location ${where.total}, severity ${how.total}.`,
  })
}
