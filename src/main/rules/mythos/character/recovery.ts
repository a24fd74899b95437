import { tallyOf } from '@main/rules/core/audience'
import { sideOf } from '@shared/characters'
import { count, listed } from '@shared/words'
import { confirm, pickCharacters, say } from '../../core/ask'
import { DAYS_A_WEEK, SECONDS_AN_HOUR } from '../../core/calendar/calendar'
import { canAct, isDead } from '../../core/incapacity'
import type { Procedure } from '../../core/procedure'
import { party, present } from '../../core/table'
import type { Span } from '../../core/time'
import { GAUGE_TOP, isDying, outAs } from '../model/game'
import type { Character, Table } from '../model/game'
import { askDifficulty, negotiatedRoll } from '../rolls/negotiation'
import { loseMadness } from './madness'

const DAMAGE_HEALED_A_WEEK = 2
const MADNESS_LOST_BY_VICTORY = 2

export function* saveLife(table: Table, medic: Character, patient: Character): Procedure {
  const outcome = yield* negotiatedRoll(table, medic, {
    resume: { id: 'save-life', actor: medic.id, answers: { target: patient.id } },
    heading: `${medic.name} fights for ${patient.name}’s life`,
    others: [patient],
    skills: ['Medicine'],
    plainStakes: { win: `${patient.name} lives`, lose: `${patient.name} is still dying` },
    askCr: () => askDifficulty('Hard'),
  })
  if (!outcome?.isSuccess) return
  patient.sheet.damage = GAUGE_TOP - 1
  const text = `${patient.name} will live. The gauge is at ${patient.sheet.damage}.`
  table.log({ kind: 'character', audience: 'everyone', text, tone: 'good', who: [patient] })
}

export function* askVictory(table: Table): Procedure {
  const label = `A real victory: −${MADNESS_LOST_BY_VICTORY} Madness each`
  if (!(yield* confirm({ key: 'victory', label, fallback: false }))) return
  for (const actor of party(table).filter(({ presence }) => presence === 'present')) {
    const lost = actor.sheet.isDead ? 0 : loseMadness(actor, MADNESS_LOST_BY_VICTORY)
    const text = `${actor.name} takes heart, and loses ${lost} Madness.`
    if (lost > 0)
      table.log({ kind: 'character', audience: 'everyone', text, tone: 'good', who: [actor] })
  }
}

function leaveScene({ sheet }: Character, isCalm: boolean): void {
  if (sheet.seen.length > 0) sheet.seen = []
  if (sheet.doses.length > 0) sheet.doses = []
  if (sheet.fate === 'fainted') sheet.fate = 'active'
  if (isCalm) sheet.instability = 0
}

function* askWhoDies(table: Table, dying: Character[]): Procedure {
  const dead = yield* pickCharacters({ key: 'dead', label: 'Dies', from: dying, fallback: dying })
  for (const actor of dead) {
    actor.sheet.isDead = true
    table.log({
      kind: 'character',
      audience: 'everyone',
      text: `${actor.name} dies.`,
      tone: 'bad',
      who: [actor],
      tallies: [tallyOf('died', actor)],
    })
  }
}

export function* endScene(table: Table): Procedure {
  const cast = present(table)
  if (table.fight) yield* say('The fight goes on until you end it as well.', 'warn')
  yield* askWhoDies(table, cast.filter(isDying))
  yield* askVictory(table)
  const label = 'Somewhere safe and quiet: clears Instability'
  const isCalm = yield* confirm({ key: 'calm', label, fallback: false })

  const living = cast.filter((actor) => !isDead(table, actor))
  const fainted = living.filter(({ sheet }) => sheet.fate === 'fainted')
  for (const actor of living) leaveScene(actor, isCalm)
  const woken = fainted.filter((actor) => canAct(table, actor))
  table.memory.circumstances = []
  table.memory.shown = null
  const waking = woken.length > 0 ? ` Awake again: ${listed(woken.map(({ name }) => name))}.` : ''
  const text = `The scene ends${isCalm ? ' quietly, and nerves settle' : ''}.${waking}`
  table.log({ kind: 'character', audience: 'everyone', text, who: woken })
}

/**
 * An hour that passes at a stroke ends a scene, and a night's sleep is a quiet one. Damage and
 * wounds mend only with care, a week at a time.
 */
export function* timePasses(table: Table, actor: Character, span: Span): Procedure {
  const { sheet } = actor
  const hasSlept = span.nightsSlept > 0
  const isSceneOver = hasSlept || span.to - span.from >= SECONDS_AN_HOUR
  if (isSceneOver && isDying(actor)) yield* askWhoDies(table, [actor])
  if (sheet.isDead) return
  if (isSceneOver) leaveScene(actor, hasSlept)
  if (sheet.damage === 0 && sheet.wounds.length === 0) return void (sheet.careNights = 0)
  // An Enemy who was cut down does not get up again because the Investigators took a rest.
  if (!span.isCaredFor || (actor.role === 'foe' && outAs(actor) === 'out')) return

  // By the night, since a week that is begun at noon still ends at dawn.
  const care = sheet.careNights + span.nightsSlept
  const weeks = Math.floor(care / DAYS_A_WEEK)
  sheet.careNights = care % DAYS_A_WEEK
  if (weeks === 0) return
  sheet.damage = Math.max(0, sheet.damage - weeks * DAMAGE_HEALED_A_WEEK)
  sheet.wounds = sheet.wounds
    .map(({ name, value }) => ({ name, value: value + weeks }))
    .filter(({ value }) => value < 0)
  if (sideOf(actor) !== 'party') return
  const wounds = sheet.wounds.length > 0 ? count(sheet.wounds.length, 'wound') : 'no wounds'
  const left = `Damage ${sheet.damage}, with ${wounds} left`
  const text = `${actor.name} mends after ${count(weeks, 'week')} of care: ${left}.`
  table.log({ kind: 'character', audience: 'everyone', text, tone: 'good', who: [actor] })
}
