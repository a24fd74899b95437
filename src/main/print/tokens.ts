import { publicWords } from '@main/campaign/audience/words'
import { anyone } from '@main/campaign/characters/bestiary'
import type { Character } from '@main/rules/core/character'
import { sideOf } from '@shared/characters'
import type { PaperToken } from '@shared/print/printouts'
import { refuse } from '@shared/refusal'
import { castChoices } from './cast'
import type { Printable } from './printable'

const MOST_CELLS = 7
const LONGEST_LABEL = 8

/** The first word that is theirs alone, so that Sir Kay and Sir Bors are not both "Sir". */
function shortName(name: string, everyone: string[]): string {
  if (name.length <= LONGEST_LABEL) return name
  const others = everyone.filter((other) => other !== name).flatMap((other) => other.split(' '))
  return name.split(' ').find((word) => !others.includes(word) && !/^the$/i.test(word)) ?? name
}

/** A token lies where everyone can see it, so a stranger's shows a number and not their name. */
function tokensOf(character: Character, copies: number, friends: string[]): PaperToken[] {
  const { name, role, icon, portrait, size } = character
  const side = sideOf(character)
  if (size > MOST_CELLS) refuse(`${name} is ${size} inches across, and a page takes ${MOST_CELLS}.`)
  if (role !== 'template') {
    const label =
      side === 'party' ? shortName(publicWords(name), friends) : (/ (\d+)$/.exec(name)?.[1] ?? '')
    return [{ icon, portrait, size, side, label }]
  }
  return Array.from({ length: copies }, (_, copy) => {
    return { icon, portrait, size, side, label: copies > 1 ? `${copy + 1}` : '' }
  })
}

export const tokens: Printable = {
  choices: (table) => castChoices(table, ({ role }) => role !== 'template' && role !== 'reserve'),

  compose(table, { ids, copies }) {
    const friends = table.characters('player', 'companion', 'reserve').map(({ name }) => name)
    const tokens = ids.flatMap((id) => tokensOf(anyone(table, id), copies, friends))
    return { title: 'Tokens', matter: { kind: 'tokens', tokens } }
  },
}
