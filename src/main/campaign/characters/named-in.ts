import type { Character } from '@main/rules/core/character'
import { simplified } from '@shared/words'
import type { CampaignTable } from '../core/campaign-table'

const wordsOf = (text: string): string[] => simplified(text).match(/[\p{L}\p{N}]+/gu) ?? []

/** The people whose whole name is in a text, or else the one with a word of it to themselves. */
export function peopleNamedIn(table: CampaignTable, text: string): Character[] {
  const people = table.characters('bystander')
  const said = ` ${wordsOf(text).join(' ')} `
  const inFull = people.filter(({ name }) => said.includes(` ${wordsOf(name).join(' ')} `))
  if (inFull.length > 0) return inFull
  const capitals = wordsOf(text.replace(/(?<!\p{L})\p{Ll}\p{L}*/gu, ''))
  const inPart = people.filter(({ name }) =>
    wordsOf(name).some((word) => word.length > 3 && capitals.includes(word)),
  )
  return inPart.length === 1 ? inPart : []
}
