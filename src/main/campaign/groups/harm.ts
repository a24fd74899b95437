/** Damage with no attack, to one or to many. The ruleset says what it does to each. */
import type { TableAction } from '@main/rules/core/action'
import { askText, confirm, title } from '@main/rules/core/ask'
import type { Character } from '@main/rules/core/character'
import { diceAhead, isDice } from '@main/rules/core/verb-phrase'
import { checkAble, living } from '@main/rules/core/incapacity'
import { anyOf } from '@main/rules/core/page-phrase'
import type { PagePhrase, Parts } from '@main/rules/core/page-phrase'
import { someone } from '@main/rules/core/phrase'
import type { Phrase } from '@main/rules/core/phrase'
import type { Procedure } from '@main/rules/core/procedure'
import { TAKE_HARM } from '@shared/calls'
import { DICE } from '@shared/markdown/plays'
import { refuse } from '@shared/refusal'
import { rollCall } from '@shared/words'
import type { CampaignTable } from '../core/campaign-table'
import { asOneEntry, saidOf } from '../core/one-entry'
import { askGroup, together } from '../core/together'
import { amountOf, askVictims, isThrown } from './victims'

const HARMS = `acid bludgeoning brawl burning cold crushing cutting falling fire force impaling
  lightning necrotic piercing poison psychic radiant slashing thunder`.split(/\s+/)

export interface Harm {
  /** A number, or dice as a book prints them. */
  amount: string
  type: string
}

const SIGN = '[+−-]'

const typePattern = ({ ruleset }: CampaignTable): string =>
  `(?<type>${anyOf([...HARMS, ...(ruleset.harm.types ?? [])])})`

/** `1D6 Damage`, `3 points of damage` and `7 (2d6) fire damage`. */
export const harmPattern = (table: CampaignTable): string =>
  String.raw`(?<!${SIGN})(?:\d{1,3} \((?<inner>${DICE})\)|(?<amount>${DICE}|[1-9]\d?))(?: points? of)?(?: ${typePattern(table)})? damage`

export const harmOf = ({ inner, amount = inner ?? '', type = '' }: Parts): Harm => ({
  amount,
  type,
})

const harmWords = ({ amount, type }: Harm): string => `${amount} ${type && `${type} `}damage`

/** As the GM would type it, with or without the word "damage". */
function readHarm(table: CampaignTable, text: string): Harm | undefined {
  const pattern = String.raw`^(?<amount>${DICE}|\d{1,4})(?: points? of)?(?: ${typePattern(table)})?(?: damage)?$`
  const parts = new RegExp(pattern, 'iu').exec(text)?.groups
  return parts && harmOf(parts)
}

function* damageOf(table: CampaignTable, { amount }: Harm, who: Character[]): Procedure<number> {
  const names = rollCall(who)
  const damage = yield* amountOf(amount, `Damage to ${names}`)
  const text = `${amount} damage to ${names} comes to ${damage}.`
  if (isThrown(amount)) table.log({ kind: 'roll', text, who, audience: 'gm' })
  return damage
}

/** One throw serves them all, unless the GM would rather. Those who are `spared` take half. */
export function* hurtAll(
  table: CampaignTable,
  victims: Character[],
  harm: Harm,
  spared: Character[] = [],
): Procedure {
  const isEach =
    victims.length > 1 &&
    isThrown(harm.amount) &&
    (yield* confirm({ key: 'each', label: 'Roll for each', fallback: false }))
  const common = isEach ? undefined : yield* damageOf(table, harm, victims)
  yield* together(table, victims, function* (victim) {
    yield* checkAble(table, victim, 'life')
    const full = common ?? (yield* damageOf(table, harm, [victim]))
    const damage = spared.includes(victim) ? Math.floor(full / 2) : full
    if (damage > 0) yield* table.ruleset.harm.take(table, victim, damage, harm.type)
  })
}

const whoTakesIt = (table: CampaignTable): Procedure<Character[]> =>
  askVictims({ label: 'Who takes it', from: living(table) })

function* inflict(table: CampaignTable, victims: Character[], harm: Harm): Procedure {
  const heading = saidOf(victims, ` takes ${harmWords(harm)}`)
  yield* title(heading)
  const hurting = hurtAll(table, victims, harm)
  yield* victims.length > 1 ? asOneEntry(table, hurting) : hurting
  // The game's own procedure will have named it for one victim.
  yield* title(heading)
}

export const harmAction: TableAction<CampaignTable> = {
  id: TAKE_HARM,
  label: 'Damage',
  icon: 'bleeding-wound',
  takesGroup: true,
  *run(table, { actor, group }) {
    const alone = actor ? [table.character(actor)] : undefined
    const victims = group ? yield* askGroup(table, group) : (alone ?? (yield* whoTakesIt(table)))
    const typed = yield* askText({ key: 'amount', label: 'Damage', placeholder: '5, or 2d6 fire' })
    const harm = readHarm(table, typed) ?? refuse(`Damage is a number or dice, not “${typed}”.`)
    yield* inflict(table, victims, harm)
  },
}

export const harmPhrase: Phrase<CampaignTable> = {
  example: 'pib takes 1d6 damage',
  meaning: 'Damage, by the game’s rules for harm. It can end with what the dice showed.',
  read(words, table) {
    const { found: who, rest: [verb = '', ...rest] = [] } = someone(words, table) ?? {}
    if (!who || !/^(takes?|suffers?)$/i.test(verb)) return undefined
    const end = Math.max(1, rest.findLastIndex((word) => !isDice(word)) + 1)
    const amount = rest.slice(0, end).join(' ')
    const harm = readHarm(table, amount)
    if (!harm) return undefined
    return {
      summary: `${who.name} takes ${harmWords(harm)}`,
      call: { id: TAKE_HARM, actor: who.id, answers: { amount, ...diceAhead(rest.slice(end)) } },
    }
  },
}

export const harmOnAPage: PagePhrase<CampaignTable> = {
  id: 'harm',
  example: '1d6 damage',
  pattern: harmPattern,
  *run(table, parts) {
    const harm = harmOf(parts)
    yield* title(harmWords(harm))
    yield* inflict(table, yield* whoTakesIt(table), harm)
  },
}
