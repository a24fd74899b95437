import { anyone } from '@main/campaign/characters/bestiary'
import type { Character } from '@main/rules/core/character'
import { sideOf } from '@shared/characters'
import type { PaperToken } from '@shared/printouts'
import { refuse } from '@shared/refusal'
import { castChoices } from './cast'
import type { Printable } from './printable'

const MOST_CELLS = 7
const LONGEST_LABEL = 10

const shortName = (name: string): string =>
  name.length > LONGEST_LABEL ? name.replace(/ .*/, '') : name

/** A token lies where everyone can see it, so a stranger's shows a number and not their name. */
function tokensOf(character: Character, copies: number): PaperToken[] {
  const { name, role, icon, portrait, size } = character
  const side = sideOf(character)
  if (size > MOST_CELLS) refuse(`${name} is ${size} inches across, and a page takes ${MOST_CELLS}.`)
  if (role !== 'template') {
    const label = side === 'party' ? shortName(name) : (/ (\d+)$/.exec(name)?.[1] ?? '')
    return [{ icon, portrait, size, side, label }]
  }
  return Array.from({ length: copies }, (_, copy) => {
    return { icon, portrait, size, side, label: copies > 1 ? `${copy + 1}` : '' }
  })
}

export const tokens: Printable = {
  choices: (context) =>
    castChoices(context, ({ role }) => role !== 'template' && role !== 'reserve'),

  compose: (context, { ids, copies }) => ({
    title: 'Tokens',
    matter: { kind: 'tokens', tokens: ids.flatMap((id) => tokensOf(anyone(context, id), copies)) },
  }),
}
