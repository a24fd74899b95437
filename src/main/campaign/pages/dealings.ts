/** `30 sp` and `[[Cellar key]]`: given to someone, or taken from them. */
import type { TableAction } from '@main/rules/core/action'
import { choose, pickCharacter, title } from '@main/rules/core/ask'
import type { Character } from '@main/rules/core/character'
import { coinCount, readCoins } from '@main/rules/core/currency'
import type { Currency, Purse } from '@main/rules/core/currency'
import { living } from '@main/rules/core/incapacity'
import { realName } from '@main/rules/core/item'
import type { Belongings, Item } from '@main/rules/core/item'
import { grant } from '@main/rules/core/items/handling'
import { holderOf, holdersHere } from '@main/rules/core/items/holders'
import type { Holder } from '@main/rules/core/items/holders'
import { askTaker } from '@main/rules/core/items/questions'
import {
  dealing,
  lotOf,
  lotText,
  takeCoins,
  takeItem,
  talliesOf,
} from '@main/rules/core/items/transfer'
import { anyOf } from '@main/rules/core/page-phrase'
import type { PagePhrase } from '@main/rules/core/page-phrase'
import type { Procedure } from '@main/rules/core/procedure'
import { DICE } from '@shared/markdown/plays'
import { PAGE_ACTIONS } from '@shared/pages'
import { refuse } from '@shared/refusal'
import { folded } from '@shared/words'
import { entryWithId } from '../content/entries'
import type { CampaignTable } from '../core/campaign-table'
import { amountOf } from './bring-in'

interface Goods {
  /** As it is when nobody has it yet. */
  fresh: Belongings
  isHeldBy(holder: Holder): boolean
  takeFrom(holder: Holder): Procedure<Belongings>
  /** Who may be asked for it. */
  owners: Character[]
}

/** What lies here is given before anything new is made, so that a room's treasure is had once. */
function* deal(table: CampaignTable, goods: Goods, selected?: Character): Procedure {
  const things = lotText(table, goods.fresh)
  yield* title(things)
  const options = [
    { value: 'give', label: 'Give' },
    { value: 'take', label: 'Take away' },
  ]
  if ((yield* choose({ key: 'way', label: '', options, fallback: 'give' })) === 'give') {
    const to = yield* askTaker(table, undefined, selected)
    const lying = holdersHere(table).find(goods.isHeldBy)
    return yield* grant(table, to, lying ? yield* goods.takeFrom(lying) : goods.fresh)
  }
  const { owners: from } = goods
  const fallback = from.find(({ id }) => id === selected?.id)
  const none = `Nobody here has ${things}.`
  const who = yield* pickCharacter({ key: 'owner', label: 'From', from, fallback, none })
  yield* title(`${who.name} parts with ${things}`)
  yield* dealing(table, [holderOf(who)], function* () {
    const lot = yield* goods.takeFrom(holderOf(who))
    const text = `${who.name} parts with: ${lotText(table, lot)}.`
    return { text, tallies: talliesOf(table, 'spent', lot, who) }
  })
}

const FIGURE = String.raw`\d{1,3}(?:,\d{3})+|\d{1,7}`

/** "3 silver" is money only where no noun follows, as one does in "3 silver spoons". */
function coinPattern({ coins, decimal }: Currency): string {
  if (decimal)
    return String.raw`${anyOf([decimal.sign])}(?:${DICE}|(?:${FIGURE})(?:\.\d\d)?)|(?:${DICE}|${FIGURE}) ${anyOf([decimal.word])}s?`
  const metal = String.raw`${anyOf(coins.map(({ label }) => label))}(?: (?:pieces?|coins?)|(?! (?!(?:each|a|an|per|for|to|in|and|or|if)\b)))`
  const sum = `(?:${DICE}|${FIGURE}) ?(?:${anyOf(coins.map(({ key }) => key))}|${metal})`
  return `${sum}(?:(?:,? and |, | )${sum}){0,4}`
}

export const coinPhrase: PagePhrase<CampaignTable> = {
  id: 'coins',
  example: '30 sp',
  pattern: ({ ruleset }) => `(?<sum>${coinPattern(ruleset.gear.currency)})`,
  *run(table, { sum = '' }, selected) {
    let rolled = sum
    for (const [dice] of sum.matchAll(new RegExp(DICE, 'giu')))
      rolled = rolled.replace(dice, `${Math.max(0, yield* amountOf(dice))}`)
    const coins: Purse =
      readCoins(table.ruleset.gear.currency, rolled) ?? refuse(`“${sum}” is not money.`)
    if (coinCount(coins) === 0)
      return table.log({ kind: 'roll', text: `${sum}: nothing.`, audience: 'gm' })
    const goods: Goods = {
      fresh: { gear: [], coins },
      isHeldBy: ({ has }) =>
        Object.entries(coins).every(([key, count]) => (has.coins[key] ?? 0) >= count),
      takeFrom: (holder) => takeCoins(table, holder, coins),
      owners: living(table),
    }
    yield* deal(table, goods, selected)
  },
}

export const dealItemAction: TableAction<CampaignTable> = {
  id: PAGE_ACTIONS.item,
  label: 'Give or take an item',
  *run(table, { answers = {} }) {
    const { gear } = table.ruleset
    const entry = entryWithId(table, gear.items, String(answers.id))
    const count = Math.max(1, yield* amountOf(String(answers.amount ?? 1)))
    const stackOf = ({ has }: Holder): Item | undefined =>
      has.gear.find((item) => folded(realName(item)) === folded(entry.name) && item.count >= count)
    const goods: Goods = {
      fresh: lotOf(gear.make(entry, count)),
      isHeldBy: (holder) => stackOf(holder) !== undefined,
      *takeFrom(holder) {
        return takeItem(table, holder, stackOf(holder) ?? refuse('It is no longer there.'), count)
      },
      owners: living(table).filter((who) => stackOf(holderOf(who))),
    }
    yield* deal(table, goods, table.find(String(answers.selected)))
  },
}
