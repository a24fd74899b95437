/** What the Pit of Justice hands down. Only one of the troupe has it entered in the books. */
import type { Button } from '@shared/calls'
import { count } from '@shared/words'
import { confirm, roll, say } from '../../core/ask'
import { SECONDS_A_DAY } from '../../core/calendar/calendar'
import type { Procedure } from '../../core/procedure'
import { battleButton } from '../../core/road/roll-ahead'
import { openThread } from '../../core/threads'
import { die } from '../health/dying'
import { cycleOf } from '../model/clock'
import type { Character, Table } from '../model/game'
import { SILVER } from '../model/item'
import { CONVICTS_DEBT_SP, FODDER, rungOfRank } from '../model/ranks'
import { fine } from './fines'
import { setRank } from './service'

export const PUNISHMENTS = [
  'fined 1D6 × 1D6 × 1D6 × 10 sp',
  'made executioner for life',
  'sent to wash a basilisk',
  'made Fodder, or demoted if a guard',
  'to be killed in the manner of the crime',
  'to be hanged',
]

export const MISTRIALS = [
  'Both are jailed for 1D6 days, and then tried again',
  'Both must fight a raknid or a griffin with shortswords, and survivors go free',
  'The accuser is accused of worse, and it starts again',
  'Accuser and accused change places, and it starts again',
  'Each is fined 1D6 sp',
  'All go free',
]

export const JESTERS_CYCLES = ['Sables', 'Abderians', 'Eldrens']

/** The two sides. An opponent may be only a name. */
export interface Case {
  table: Table
  pc: Character
  opponent: { name: string; who?: Character }
}

function* throwing(key: string, label: string, dice = '1D6'): Procedure<number> {
  return (yield* roll({ key, label, dice, gm: true })).total
}

export function* pronounce(
  { table, pc, opponent }: Case,
  text: string,
  button?: Button,
): Procedure {
  yield* say(text, 'warn')
  const who = opponent.who ? [pc, opponent.who] : [pc]
  table.log({ kind: 'character', audience: 'everyone', text, who, button })
}

function conscript(table: Table, who: Character): void {
  const rung = rungOfRank(who.sheet)
  if (rung < FODDER) who.sheet.debt += CONVICTS_DEBT_SP * SILVER
  setRank(table, who, Math.max(FODDER, rung - 1))
}

export function* punish(tried: Case, isPc: boolean): Procedure {
  const { table, pc, opponent } = tried
  const { name } = isPc ? pc : opponent
  const rolled = yield* throwing('punishment', 'Punishment')
  const isFined = rolled === 1 && !JESTERS_CYCLES.includes(cycleOf(table))
  const silver = isFined ? 10 * (yield* throwing('fine', 'Tens of sp', '1D6*1D6*1D6')) : 0
  const sentence = isFined
    ? `fined ${silver} sp`
    : rolled === 1
      ? 'made the jester'
      : PUNISHMENTS[rolled - 1]
  const text = `${name} is ${sentence}`
  yield* pronounce(tried, `${text}.`)
  if (!isPc) return
  if (isFined) return yield* fine(table, pc, silver)
  if (rolled === 4) return conscript(table, pc)
  const label = 'It is carried out at once'
  if (rolled > 4 && (yield* confirm({ key: 'at-once', label, fallback: false }))) die(table, pc)
  else openThread(table, { title: text, kind: 'debt', isSecret: false })
}

export function* mistrial(tried: Case): Procedure {
  const { table, pc } = tried
  const rolled = yield* throwing('mistrial', 'Mistrial')
  const amount = [1, 5].includes(rolled)
    ? yield* throwing('amount', rolled === 1 ? 'Days' : 'Fine')
    : 0
  const verdict = (MISTRIALS[rolled - 1] ?? '')
    .replace('1D6 days', count(amount, 'day'))
    .replace('1D6', `${amount}`)
  const again = { label: 'Start again', call: { id: 'trial', answers: { actor: pc.id } } }
  const beast = battleButton({ text: '', foes: { name: 'Raknid', count: 1 } })
  const button = rolled === 2 ? beast : [3, 4].includes(rolled) ? again : undefined
  yield* pronounce(tried, `A mistrial. ${verdict}.`, button)
  if (rolled === 5) yield* fine(table, pc, amount)
  if (rolled !== 1) return
  const clock = { steps: amount, secondsAStep: SECONDS_A_DAY }
  openThread(table, {
    title: `${pc.name}’s retrial`,
    kind: 'debt',
    isSecret: false,
    clock,
    text: '`do: trial`',
  })
}
