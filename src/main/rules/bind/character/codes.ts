/** XP for living by a Code: four deeds, and what is spent on its cause. */
import { folded, singularOf } from '@shared/words'
import { askNumber, confirm, say, toggles } from '../../core/ask'
import { isPc } from '../../core/character'
import { coinCount, priceText } from '../../core/currency'
import type { Payment } from '../../core/gear'
import type { Procedure } from '../../core/procedure'
import { codeOf } from '../model/codes'
import type { Code } from '../model/codes'
import type { Character, Table, TableAction } from '../model/game'
import { currency, SILVER } from '../model/item'
import { awardXp } from './experience'
import { record } from './narrate'

function isForCause({ words, groups, times }: Code, { amount, reason, bought }: Payment): boolean {
  const said = folded(reason).split(/\P{L}+/u)
  if (said.some((word) => words.includes(word) || words.includes(singularOf(word)))) return true
  if (!bought) return false
  const isLavish = times !== undefined && bought.listed > 0 && amount >= times * bought.listed
  return isLavish || groups.includes(bought.entry.group)
}

/** The Judge has the last word on what counts. */
export function* paid(_: Table, who: Character, payment: Payment): Procedure {
  const code = isPc(who) ? codeOf(who.sheet) : undefined
  if (!code || payment.amount === 0 || (code.spendsAll && coinCount(who.sheet.coins) > 0)) return
  const label = `Counts for the ${code.name}’s Code: ${code.cause}`
  if (yield* confirm({ key: 'cause', label, fallback: isForCause(code, payment) }))
    who.sheet.causeSpent += payment.amount
}

function spendingXp({ spendsAll }: Code, silver: number, xp: number): number {
  if (spendsAll) return Number(silver > 0)
  return [1, 5, Math.max(5, xp)].filter((threshold) => silver >= threshold).length
}

function* earnedBy(who: Character): Procedure<number> {
  const { id, name, sheet } = who
  const code = codeOf(sheet)
  const counted = sheet.causeSpent
  sheet.causeSpent = 0
  if (!code) return 0
  const deeds = yield* toggles({
    key: `deeds-${id}`,
    label: `${name}, ${code.name}`,
    options: code.deeds.map((deed) => ({ value: deed, label: deed })),
  })
  const silver = yield* askNumber({
    key: `cause-${id}`,
    label: `${name}: sp spent on ${code.cause}`,
    min: 0,
    fractional: true,
    fallback: counted / SILVER,
    tucked: true,
  })
  const xp = spendingXp(code, silver, sheet.xp)
  const spent = priceText(currency, Math.round(silver * SILVER))
  if (silver > 0) yield* say(`${spent} on ${code.cause}: ${xp} XP.`, 'faint')
  return deeds.length + xp
}

export function* endTheNight(table: Table): Procedure {
  yield* awardXp(table, 0, earnedBy)
  for (const who of table.characters('player').filter(({ sheet }) => sheet.isGuest)) {
    who.role = 'reserve'
    who.sheet.isGuest = false
    record(table, 'character', who, `${who.name} goes to the pool.`)
  }
}

export const codeXp: TableAction = {
  id: 'code-xp',
  label: 'XP by Code',
  icon: 'laurels',
  place: 'party',
  run: endTheNight,
}
