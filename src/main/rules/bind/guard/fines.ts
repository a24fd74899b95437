/** A fine grows by the day, and ends in jail. */
import { refuse } from '@shared/refusal'
import { confirm } from '../../core/ask'
import { dayOf, SECONDS_A_DAY } from '../../core/calendar/calendar'
import { MOST_COINS, worthOf } from '../../core/currency'
import type { Procedure } from '../../core/procedure'
import { closeThread, openThread, threads } from '../../core/threads'
import type { Character, CharacterAction, Table } from '../model/game'
import { currency, SILVER } from '../model/item'
import { askInstalment, handOver, IN_THE_GUARD, money, stillOwing } from './service'

const JAIL_SP = 2500
const [FREE_RATE, JAILED_RATE] = [1.1, 1.05]

const daysToJail = (copper: number): number =>
  Math.max(0, Math.floor(Math.log((JAIL_SP * SILVER) / copper) / Math.log(FREE_RATE)) + 1)

export function fineOwed(table: Table, { sheet: { fine } }: Character): number {
  if (!fine) return 0
  const days = Math.max(0, dayOf(table.now) - fine.day)
  const free = Math.min(days, daysToJail(fine.copper))
  const owed = fine.copper * FREE_RATE ** free * JAILED_RATE ** (days - free)
  return Math.min(MOST_COINS, Math.round(owed))
}

/** Its thread's clock runs out on the day of the jailing. */
function owe(table: Table, who: Character, copper: number): void {
  const earlier = who.sheet.fine && table.records.find(threads, who.sheet.fine.threadId)
  const open = earlier?.isOpen ? earlier : undefined
  if (copper === 0) {
    who.sheet.fine = null
    return open && closeThread(table, open, 'Paid')
  }
  const day = dayOf(table.now)
  const thread =
    open ??
    openThread(table, {
      title: `${who.name}’s fine`,
      kind: 'debt',
      isSecret: false,
      text: `It grows by a tenth each day. Past ${JAIL_SP} sp it means jail, and grows by a twentieth.\n\n\`do: ${who.name} pays the fine\``,
    })
  const secondsAStep = Math.max(1, (day + daysToJail(copper)) * SECONDS_A_DAY - table.now)
  const whenFull = `${who.name} is jailed for the fine.`
  thread.clock = {
    steps: 1,
    filled: 0,
    secondsAStep,
    secondsRun: 0,
    runsSince: table.now,
    whenFull,
  }
  who.sheet.fine = { copper, day, threadId: thread.id }
}

export function* fine(table: Table, who: Character, silver: number): Procedure {
  const copper = silver * SILVER
  const canPay = worthOf(currency, who.sheet.coins) >= copper
  const label = `${who.name} pays ${money(copper)} at once`
  if (canPay && (yield* confirm({ key: 'pays', label, fallback: true })))
    yield* handOver(table, who, { copper, to: 'the court' })
  else owe(table, who, fineOwed(table, who) + copper)
}

export const payFine: CharacterAction = {
  ...IN_THE_GUARD,
  id: 'pay-fine',
  label: 'Pay the fine',
  *run(table, who) {
    const owed = fineOwed(table, who) || refuse(`${who.name} has no fine to pay.`)
    const copper = yield* askInstalment(table, who, owed)
    yield* handOver(table, who, { copper, to: 'the court', outcome: stillOwing(owed - copper) })
    owe(table, who, owed - copper)
  },
}
