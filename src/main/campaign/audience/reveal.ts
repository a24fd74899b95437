/** The GM's own say in whom the players know, and by what name. */
import type { TableAction } from '@main/rules/core/action'
import { pickCharacter, pickCharacters, title } from '@main/rules/core/ask'
import { isKnown, meet } from '@main/rules/core/audience'
import { disguise } from '@main/rules/core/character'
import type { Character } from '@main/rules/core/character'
import { someone } from '@main/rules/core/phrase'
import type { Phrase } from '@main/rules/core/phrase'
import { present } from '@main/rules/core/table'
import type { Secrecy } from '@shared/contract/display'
import { refuse } from '@shared/refusal'
import { folded, listed, rollCall } from '@shared/words'
import { plurals } from '../characters/names'
import type { CampaignTable } from '../core/campaign-table'
import { stir } from '../map/tokens'
import { PlayersSight } from './sight'

const idOf = ({ id }: Character): string => id

const areAlike = (one: Character, other: Character): boolean =>
  one.id === other.id || (one.drawnFrom !== '' && one.drawnFrom === other.drawnFrom)

/** Those whom nothing but the GM's silence keeps from the players. */
const waitingIn = (sight: PlayersSight): Character[] =>
  present(sight.table).filter((who) => !isKnown(who) && sight.isInView(who))

const revealAction: TableAction<CampaignTable> = {
  id: 'reveal',
  label: 'Reveal',
  *run(table) {
    const sight = new PlayersSight(table)
    const unseen = present(table).filter((who) => !isKnown(who) || sight.isHiding(who))
    if (unseen.length === 0) refuse('The players know of everyone here.')
    const fallback = waitingIn(sight)
    const chosen = yield* pickCharacters({ key: 'who', label: 'Whom', from: unseen, fallback })
    if (chosen.length === 0) refuse('Nobody new is in view. Name whom to reveal.')
    yield* title(`Reveal ${rollCall(chosen)}`)
    for (const piece of chosen.flatMap((who) => sight.pieceOf(who) ?? []))
      piece.token.isHidden = false
    stir(table.records)
    meet(table, chosen)
  },
}

const identifyAction: TableAction<CampaignTable> = {
  id: 'identify',
  label: 'Identify',
  *run(table) {
    const from = table
      .characters('foe', 'bystander', 'companion')
      .filter(({ trueName }) => trueName)
    const none = 'Nobody goes by a public name.'
    const one = yield* pickCharacter({ key: 'who', label: 'Whom', from, none })
    const alike = from.filter((other) => areAlike(one, other) && isKnown(other) === isKnown(one))
    const was = rollCall(alike)
    yield* title(`Identify ${was}`)
    for (const who of alike) disguise(who, '')
    table.log({
      kind: 'note',
      audience: isKnown(one) ? 'everyone' : 'gm',
      text: `${was} ${alike.length > 1 ? 'turn' : 'turns'} out to be ${rollCall(alike)}.`,
      who: alike,
    })
  },
}

export const revealActions = [revealAction, identifyAction]

/** One by their name, or all of a kind: "goblins", "pale figures". */
function thoseNamed(words: string[], table: CampaignTable): Character[] {
  const said = folded(words.join(' '))
  const ofKind = present(table).filter(({ drawnFrom, publicName }) =>
    [drawnFrom, publicName]
      .filter(Boolean)
      .some((kind) => [kind, ...plurals(kind)].map(folded).includes(said)),
  )
  const one = someone(words, table)
  return ofKind.length > 0 ? ofKind : one?.rest.length === 0 ? [one.found] : []
}

const revealPhrase: Phrase<CampaignTable> = {
  example: 'reveal',
  meaning: 'Let the players see whoever you have brought in. A name can follow.',
  read([first = '', ...rest], table) {
    if (folded(first) !== 'reveal') return undefined
    const chosen = thoseNamed(rest, table)
    if (rest.length > 0 && chosen.length === 0) return undefined
    return {
      summary: `Reveal ${listed(chosen.map((who) => who.name)) || 'whoever is in view'}`,
      call: {
        id: revealAction.id,
        answers: rest.length > 0 ? { who: chosen.map(idOf) } : undefined,
      },
      instant: true,
    }
  },
}

const identifyPhrase: Phrase<CampaignTable> = {
  example: 'identify pale figure',
  meaning: 'Tell the players what a foe with a public name really is.',
  read([first = '', ...rest], table) {
    const [found] = folded(first) === 'identify' ? thoseNamed(rest, table) : []
    if (!found) return undefined
    if (!found.trueName) refuse(`The players already know ${found.name} by that name.`)
    return {
      summary: `Identify ${found.name} as ${found.trueName}`,
      call: { id: identifyAction.id, answers: { who: found.id } },
      instant: true,
    }
  },
}

export const revealPhrases = [revealPhrase, identifyPhrase]

/** What the players do not know of someone, each with the button that tells them. */
export function secrecyOf(table: CampaignTable, id: string): Secrecy[] {
  const who = table.find(id)
  if (!who || who.role === 'template') return []
  const waiting = waitingIn(new PlayersSight(table))
  const company = waiting.includes(who) ? waiting.filter((other) => areAlike(who, other)) : [who]
  const unmet = {
    says: 'Not met yet',
    button: {
      label: company.length > 1 ? `Reveal all ${company.length}` : 'Reveal',
      instant: true,
      call: { id: revealAction.id, answers: { who: company.map(idOf) } },
    },
  }
  const disguised = {
    says: `Really ${who.trueName}`,
    button: {
      label: 'Identify',
      instant: true,
      call: { id: identifyAction.id, answers: { who: id } },
    },
  }
  return [...(isKnown(who) ? [] : [unmet]), ...(who.trueName ? [disguised] : [])]
}
