/** Gear as sheets, hoards and the ground list it. */
import type { Block, ListItem, Panel } from '@shared/blocks'
import type { ActionCall, Answers, Button } from '@shared/calls'
import { capitalised } from '@shared/words'
import type { Character } from '../character'
import { derivedText } from '../content'
import type { ContentKind } from '../content'
import { coinCount, coinsText } from '../currency'
import { CARRIED, itemName } from '../item'
import type { Belongings, Item, ItemEntry } from '../item'
import { isOpenGround } from '../location'
import type { Table } from '../table'
import { holderOf, holdersHere, isEmpty, locationAnswer, weightIn } from './holders'
import type { Holder } from './holders'
import { lootable } from './looting'
import { keyOf } from './stacks'

function row(
  table: Table,
  holder: Holder,
  stack: Item,
  give: ActionCall,
  buttons: Button[],
): ListItem {
  const { gear } = table.ruleset
  const place = stack.place === CARRIED ? '' : (gear.places?.[stack.place] ?? stack.place)
  const facts = [
    stack.trueName && `really ${stack.trueName}`,
    derivedText(gear.statsOf(stack, stack.count)),
    place,
  ]
  return {
    text: capitalised(itemName(stack, stack.count)),
    detail: facts.filter(Boolean).join(' · '),
    icon: stack.icon,
    tone: stack.trueName ? 'arcane' : undefined,
    stack: { at: holder.location, index: holder.has.gear.indexOf(stack) },
    give,
    buttons,
  }
}

function purseRow(table: Table, { coins }: Belongings, buttons: Button[]): ListItem[] {
  if (coinCount(coins) === 0) return []
  const text = coinsText(table.ruleset.gear.currency, coins)
  return [{ text, icon: 'two-coins', give: buttons[0]?.call, buttons }]
}

/** All that can be done with one stack. Lists show the first few. */
export function stackButtons(table: Table, holder: Holder, stack: Item): Button[] {
  const { who, has, location } = holder
  const item = keyOf(has.gear, stack)
  const answers: Answers = who ? { item } : { item, from: locationAnswer(location) }
  const press = (label: string, id: string, instant?: boolean): Button => ({
    label,
    call: { id, actor: who?.id, answers },
    instant,
  })
  const identify = stack.trueName
    ? [press('Identify', who ? 'identify-item' : 'identify-found', true)]
    : []
  if (!who) return [press('Take', 'pick-up'), ...identify]
  const isOne = stack.count === 1
  return [
    ...identify,
    ...(table.ruleset.gear.buttons?.(table, who, stack) ?? []),
    press('Give', 'give'),
    press('Drop', 'drop', isOne),
    press(stack.uses ? 'Use' : 'Use up', 'use-item', isOne || Boolean(stack.uses)),
    press('Sell', 'sell'),
  ]
}

const BUTTONS_IN_A_ROW = 3

/** A sheet's list of gear and coins, with the ways to add to it. */
export function gearBlocks(table: Table, who: Character): Block[] {
  const holder = holderOf(who)
  const press = (label: string, id: string): Button => ({ label, call: { id, actor: who.id } })
  const rows = who.sheet.gear.map((stack) => {
    const give = { id: 'give', actor: who.id, answers: { item: keyOf(who.sheet.gear, stack) } }
    return row(
      table,
      holder,
      stack,
      give,
      stackButtons(table, holder, stack).slice(0, BUTTONS_IN_A_ROW),
    )
  })
  const purse = purseRow(table, who.sheet, [press('Give', 'give-coins'), press('Pay', 'pay')])
  const items = [...rows, ...purse]
  if (who.role === 'template')
    return [
      { kind: 'list', items: items.map(({ give, buttons, ...item }) => item), empty: 'Nothing.' },
    ]
  return [
    { kind: 'list', items, empty: 'Nothing yet.' },
    { kind: 'buttons', buttons: [press('Add gear', 'acquire'), press('Buy', 'buy')] },
  ]
}

export const gearPanel = (table: Table, who: Character): Panel => ({
  title: 'Gear',
  blocks: gearBlocks(table, who),
})

function loadBlocks(table: Table, holder: Holder): Block[] {
  const [weight, limit] = [weightIn(table, holder), holder.hoard?.limit]
  if (!limit) return []
  const tone = weight > limit ? 'bad' : undefined
  return [
    {
      kind: 'stats',
      look: 'inline',
      stats: [{ label: 'Load', text: `${weight} of ${limit}`, tone }],
    },
  ]
}

/** What a hoard or a pile holds. Each row can be dragged to a card. */
export function hoardPanel(table: Table, holder: Holder): Panel {
  const { has, hoard, location } = holder
  const from = locationAnswer(location)
  const press = (label: string, id: string): Button => ({ label, call: { id, answers: { from } } })
  const rows = has.gear.map((stack) => {
    const give = { id: 'pick-up', answers: { item: keyOf(has.gear, stack), from } }
    return row(table, holder, stack, give, stackButtons(table, holder, stack))
  })
  const items = [...rows, ...purseRow(table, has, [press('Take', 'pick-up-coins')])]
  const add: Button = { label: 'Add', call: { id: 'grant', answers: { to: from } } }
  const leave = { ...press('Leave the rest', 'leave-behind'), instant: true }
  const taking = isEmpty(has)
    ? []
    : [press('Share out', 'share-out'), press('Take all', 'take-all')]
  const buttons = [
    ...taking,
    hoard?.name || (hoard?.at && !isOpenGround(hoard.at)) || isEmpty(has) ? add : leave,
  ]
  return {
    title: capitalised(hoard?.name ?? '') || 'On the ground',
    blocks: [
      { kind: 'list', items, empty: 'Nothing.' },
      ...loadBlocks(table, holder),
      { kind: 'buttons', buttons },
    ],
  }
}

/** What there is to take where play is, once the fighting allows. */
export function lootPanels(table: Table): Panel[] {
  const fallen = table.fight ? [] : lootable(table)
  const buttons = [{ label: 'Loot the fallen', call: { id: 'loot' } }]
  return [
    ...(fallen.length > 0
      ? [{ title: 'The fallen', blocks: [{ kind: 'buttons', buttons } as const] }]
      : []),
    ...holdersHere(table).map((holder) => hoardPanel(table, holder)),
  ]
}

/** What its owner takes it for. With no entry of that name, it shows only what it weighs. */
export function asTheyKnowIt(table: Table, stack: Item): Item {
  if (!stack.trueName) return stack
  const { gear } = table.ruleset
  const { name, icon, weight, count, place, state } = stack
  const seems = table.content(gear.items).called(name) ?? { name }
  return { ...gear.make({ ...seems, guise: '' }), icon, weight, count, place, state }
}

/** For a stat block's line. */
export const namesOf = (gear: readonly Item[]): string =>
  gear.map((item) => itemName(item, item.count)).join(', ')

/** For the quick reference, which players may be handed: nothing that has a secret. */
export const openlyKnown = <Listed extends ItemEntry>(
  table: Table,
  items: ContentKind<Listed>,
): Listed[] => table.content(items).all.filter(({ guise }) => !guise)
