/** The treasure that a room's page speaks of. It is laid there when the room is first entered. */
import { readCoins } from '@main/rules/core/currency'
import { lexiconOf, readGear } from '@main/rules/core/items/gear-text'
import { holderAt } from '@main/rules/core/items/holders'
import { receive } from '@main/rules/core/items/transfer'
import type { Procedure } from '@main/rules/core/procedure'
import { unattended } from '@main/rules/core/road/unattended'
import { withoutSecrets } from '@shared/markdown/secrets'
import { refusalOf } from '@shared/refusal'
import { folded } from '@shared/words'
import type { CampaignTable } from '../core/campaign-table'
import { amountOf } from '../pages/bring-in'
import { roomRef } from './locations'
import { certainSentences, creatureLinker, mentionsIn } from './mentions'
import type { Room } from './records'

export interface Find {
  /** "30 sp", or an item's name. */
  name: string
  /** Of an item: a number, or dice. */
  amount?: string
}

/** A price or a reward is not lying about. */
const DEALING =
  /\b(?:costs?|worth|valued?|charges?|pays?|paid|sells?|buys?|offers?|asks?|owes?|reward|toll|bribe|each|per|needs?|requires?)\b/i

const SUM =
  /\$\d[\d,]*(?:\.\d\d)?|(?<![\w.,+–-]|[x×*] ?)\d[\d,]* ?(?:\p{L}{2}\b|dollars|\p{L}+(?= (?:pieces|coins)))/giu

/** Boxed text, a table, or a sentence about what somebody has on them. */
const NOT_LYING =
  /^\s*[>|]|\b(?:wield|wear|carr[iy]|armed|brandish|clutch)|\]\][^,]*\b(?:with|has|have|holds?|holding)\b/i

/** Gives a function that links a book's "2 torches", on a page whose creatures are linked already. */
export function findLinker(names: string[]): (page: string) => string {
  const link = creatureLinker(names)
  return (page) =>
    page.replace(/^ *[>|].*|(?:\[\[.*?\]\]|[^.!?\n])+/gm, (part) =>
      NOT_LYING.test(part) ? part : link(part),
    )
}

/** What only a secret passage tells of is left for the GM to give. */
export function findsIn(table: CampaignTable, { text, spent }: Room): Find[] {
  const { currency, items } = table.ruleset.gear
  const lying = certainSentences(withoutSecrets(text))
    .filter((each) => !DEALING.test(each))
    .join('\n')
  const isMoney = (sum: string): boolean =>
    !refusalOf(() => readCoins(currency, sum)) && readCoins(currency, sum) !== undefined
  const sums = [...new Set(lying.match(SUM))].filter(isMoney).map((name) => ({ name }))
  const things = mentionsIn(lying).filter(({ name }) => table.content(items).named(name))
  return [...things, ...sums].filter(({ name }) => !spent.includes(folded(name)))
}

export function* layFinds(table: CampaignTable, room: Room): Procedure {
  for (const { name, amount } of findsIn(table, room)) {
    room.spent.push(folded(name))
    const count = amount ? yield* unattended(amountOf(amount)) : undefined
    if (count === undefined || count > 0) {
      const lot = readGear(lexiconOf(table), count ? `${count} ${name}` : name)
      receive(table, holderAt(table, roomRef(room)), lot)
    }
  }
}
