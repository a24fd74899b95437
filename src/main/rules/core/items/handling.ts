/** What someone does with what they carry. */
import { ref } from '@shared/ref'
import { refuse } from '@shared/refusal'
import { count } from '@shared/words'
import { askText, say, title } from '../ask'
import type { Character } from '../character'
import { coinCount, priceText, worthOf } from '../currency'
import type { Purse } from '../currency'
import { CARRIED, itemName, readWeight, realName, weightText } from '../item'
import type { Belongings, Item } from '../item'
import type { MenuItem } from '../menu'
import type { Procedure } from '../procedure'
import type { Table } from '../table'
import { gearNames, lexiconOf, notesOn, readGear } from './gear-text'
import { groundAt, holderOf, isEmpty, keep } from './holders'
import type { Holder } from './holders'
import { askCoins, askCount, askHolder, askItem, recipients } from './questions'
import { spendUses, stow, take } from './stacks'
import { RATION } from './supplies'
import { dealing, lotOf, lotText, receive, takeCoins, takeItem, talliesOf } from './transfer'

const hasGear = (_: Table, { sheet }: Character): boolean => sheet.gear.length > 0
const hasCoins = (_: Table, { sheet }: Character): boolean => coinCount(sheet.coins) > 0

const askRecipient = (table: Table, giver: Character): Procedure<Holder> =>
  askHolder(table, { label: 'To', from: recipients(table).filter(({ who }) => who !== giver) })

function* handOver(
  table: Table,
  who: Character,
  to: Holder,
  part: () => Procedure<Belongings>,
): Procedure {
  yield* dealing(table, [holderOf(who), to], function* () {
    const lot = yield* part()
    const things = lotText(table, lot)
    yield* title(`${who.name} gives ${to.name} ${things}`)
    receive(table, to, lot)
    const text = to.who
      ? `${who.name} gives ${to.name}: ${things}.`
      : `${who.name} puts in ${to.name}: ${things}.`
    return { text, tallies: to.who && talliesOf(table, 'given', lot, to.who) }
  })
}

function* noteSpending(table: Table, who: Character, coins: Purse, reason: string): Procedure {
  const { gear } = table.ruleset
  if (gear.paid) yield* gear.paid(table, who, { amount: worthOf(gear.currency, coins), reason })
}

export const give: MenuItem = {
  id: 'give',
  label: 'Give',
  hint: 'To anyone here, or to the stash. Or drag it from their sheet to another’s card.',
  appliesTo: hasGear,
  *run(table, who) {
    const stack = yield* askItem(table, who.sheet.gear, `${who.name} has nothing to give.`)
    const to = yield* askRecipient(table, who)
    const amount = yield* askCount(stack, stack.weight > 0 && stack.weight < 1 ? stack.count : 1)
    yield* handOver(table, who, to, function* () {
      return takeItem(table, holderOf(who), stack, amount)
    })
  },
}

export const giveCoins: MenuItem = {
  id: 'give-coins',
  label: 'Give coins',
  hint: 'Change is made.',
  appliesTo: hasCoins,
  *run(table, who) {
    const to = yield* askRecipient(table, who)
    const coins = yield* askCoins(table, who.sheet.coins)
    if (coinCount(coins) === 0) refuse('Say how much is given.')
    yield* handOver(table, who, to, () => takeCoins(table, holderOf(who), coins))
    if (to.who) yield* noteSpending(table, who, coins, `a gift to ${to.name}`)
  },
}

export const pay: MenuItem = {
  id: 'pay',
  label: 'Pay',
  hint: 'For a bribe, a toll or a bed.',
  *run(table, who) {
    const coins = yield* askCoins(table, {})
    const reason = yield* askText({ key: 'for', label: 'For', fallback: '' })
    if (coinCount(coins) === 0) return yield* say('Say how much.', 'faint')
    yield* dealing(table, [holderOf(who)], function* () {
      const lot = yield* takeCoins(table, holderOf(who), coins)
      const text = `${who.name} pays ${lotText(table, lot)}${reason && ` for ${reason}`}.`
      return { text, tallies: talliesOf(table, 'spent', lot, who) }
    })
    yield* noteSpending(table, who, coins, reason)
  },
}

function* setDown(table: Table, who: Character, part: () => Procedure<Belongings>): Procedure {
  yield* dealing(table, [holderOf(who)], function* () {
    const lot = yield* part()
    receive(table, groundAt(table, who), lot)
    return { text: `${who.name} drops: ${lotText(table, lot)}.` }
  })
}

export const drop: MenuItem = {
  id: 'drop',
  label: 'Drop',
  hint: 'It stays where it falls until someone takes it.',
  appliesTo: hasGear,
  *run(table, who) {
    const stack = yield* askItem(table, who.sheet.gear, `${who.name} has nothing to drop.`)
    const amount = yield* askCount(stack, 1)
    yield* setDown(table, who, function* () {
      return takeItem(table, holderOf(who), stack, amount)
    })
  },
}

export const dropCoins: MenuItem = {
  id: 'drop-coins',
  label: 'Drop coins',
  hint: 'They stay where they fall.',
  appliesTo: hasCoins,
  *run(table, who) {
    const coins = yield* askCoins(table, who.sheet.coins)
    yield* setDown(table, who, () => takeCoins(table, holderOf(who), coins))
  },
}

export const useItem: MenuItem = {
  id: 'use-item',
  label: 'Use up',
  hint: 'Eaten, burnt, broken or lost. A thing with several uses loses one.',
  appliesTo: hasGear,
  *run(table, who) {
    const { gear } = who.sheet
    const stack = yield* askItem(table, gear, `${who.name} has nothing to use.`)
    const amount = yield* askCount(stack.uses ? { ...stack, count: 1 } : stack, 1)
    const left = (stack.uses ?? 1) - (stack.used ?? 0) - 1
    const lot = lotOf({ ...stack, count: amount })
    yield* dealing(table, [holderOf(who)], function* () {
      spendUses(gear, stack, amount)
      if (left > 0)
        return { text: `${who.name} uses the ${stack.name}: ${count(left, 'use')} left.` }
      const text = `${who.name} uses up: ${itemName(stack, amount)}.`
      return { text, tallies: talliesOf(table, 'spent', lot, who) }
    })
    if (table.ruleset.gear.use) yield* table.ruleset.gear.use(table, who, stack)
  },
}

export function* identify(table: Table, holder: Holder): Procedure {
  const { gear } = holder.has
  const veiled = gear.filter(({ trueName }) => trueName)
  const stack = yield* askItem(table, gear, 'Nothing there is unidentified.', veiled)
  const { trueName: name = '', ...thing } = stack
  yield* title(`Identify the ${stack.name}`)
  const known: Item = { ...thing, name }
  take(gear, stack)
  const merged = stow(gear, known)
  if (stack.place !== CARRIED) merged.place = stack.place
  keep(table, holder)
  const { items } = table.ruleset.gear
  const entry = table.content(items).called(name)
  table.log({
    kind: 'supplies',
    audience: 'everyone',
    text: `${holder.who ? `${holder.name}’s` : 'The'} ${stack.name} is identified: ${name}.`,
    who: holder.who && [holder.who],
    about: entry && [{ ...ref(items.kind, entry.id), name }],
  })
}

export const identifyItem: MenuItem = {
  id: 'identify-item',
  label: 'Identify',
  hint: 'The players learn what it really is.',
  appliesTo: (_, { sheet }) => sheet.gear.some(({ trueName }) => trueName),
  run: (table, who) => identify(table, holderOf(who)),
}

/** Asks for a list of things. Where weight tells, a thing known only by name can be weighed. */
export function* askLot(table: Table): Procedure<Belongings> {
  const lexicon = lexiconOf(table)
  const placeholder = `3 ${RATION}s, rope, ${priceText(lexicon.gear.currency, 40)}`
  const lot = readGear(
    lexicon,
    yield* askText({ key: 'gear', label: 'What', placeholder, entries: gearNames(table) }),
  )
  if (isEmpty(lot)) refuse('Name something, or an amount of money.')
  for (const item of table.ruleset.gear.load ? lot.gear : []) {
    if (lexicon.catalogue.called(realName(item)) || notesOn(lexicon, item).length > 0) continue
    const [key, label] = [`weight-${item.name}`, `Weight of “${item.name}”`]
    item.weight = readWeight(yield* askText({ key, label, fallback: weightText(item.weight) }))
  }
  return lot
}

/** Brings things into the world. */
export function* grant(table: Table, to: Holder, lot: Belongings): Procedure {
  const things = lotText(table, lot)
  yield* title(to.who ? `${to.name} gains ${things}` : `Add ${things}`)
  yield* dealing(table, [to], function* () {
    receive(table, to, lot, true)
    const where = to.hoard?.name ? 'in' : 'on'
    const text = to.who ? `${to.name} gains: ${things}.` : `Put ${where} ${to.name}: ${things}.`
    const isGain = to.who !== undefined || to.hoard?.isParty
    return { text, tallies: isGain ? talliesOf(table, 'gained', lot, to.who) : [] }
  })
}

export const acquire: MenuItem = {
  id: 'acquire',
  label: 'Add gear',
  hint: 'Anything found or given: a name is enough.',
  *run(table, who) {
    yield* grant(table, holderOf(who), yield* askLot(table))
  },
}
