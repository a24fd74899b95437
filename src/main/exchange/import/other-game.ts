/** A Strength of 13 is ordinary in one game and monstrous in another. */
import { quoted } from '@main/formats/core/text'
import type { Character } from '@main/rules/core/character'
import type { RulesetInfo } from '@shared/contract/rulebook'
import { AS_NOTES } from '@shared/imports'
import { folded, listed, numeral, readNumber } from '@shared/words'
import { isRuleColumn } from '../creature-table/layout'
import type { Column, Layout } from '../creature-table/layout'

const MOST_NAMED = 4
const ROWS_SAMPLED = 200

/** What the best-known games call their numbers. They are telling where these rules lack them. */
const TELLTALES =
  /(^|› )(con(stitution)?|wis(dom)?|ac|armou?r.?class|challenge(.?rating)?|hd|hit.?dice|thac0|proficiency.*|wil|pow|siz|edu|san(ity)?|ws|bs|toughness|vigou?r|smarts|parry)( ›|$)/

export const isTelltale = ({ match, heading }: Column): boolean =>
  !match && TELLTALES.test(folded(heading))

const numbersUnder = ({ index }: Column, { rows }: Layout): number[] =>
  rows.slice(0, ROWS_SAMPLED).flatMap(({ cells }) => readNumber(cells[index] ?? '') ?? [])

const headings = (columns: Column[]): string =>
  listed(columns.slice(0, MOST_NAMED).map(({ heading }) => quoted(heading)))

/**
 * If the columns are another game's, keeps them all as notes, but for those that the GM has matched
 * by hand. Returns the warning.
 */
export function setAsideOtherGame(
  layout: Layout,
  { name: game, isFile }: RulesetInfo,
  isStatBlocks = false,
): string | undefined {
  const telling = layout.columns.filter(isTelltale)
  const traits = layout.columns.filter(
    (column) => isRuleColumn(column) && column.match?.doubt !== -1,
  )
  // A game with no scores, as Plain is, can take any other's hit points and attacks.
  const isScoreless =
    isFile && traits.every(({ heading }) => /^(hp|hit.?points|attacks|actions)$/i.test(heading))
  if (telling.length < (isStatBlocks && isFile ? 1 : 2) || isScoreless) return undefined
  for (const column of traits) Object.assign(column, { use: AS_NOTES, match: undefined })
  return `It looks like another game’s, since ${game} has no ${headings(telling)}. Its numbers are kept as notes, and not taken as this game’s.`
}

/** Whether several columns hold numbers beyond any in the game's own creatures. */
export function doubtAboutScale(
  layout: Layout,
  builtIn: Character[],
  game: string,
): string | undefined {
  const numeric = layout.columns.filter((column) => numbersUnder(column, layout).length > 0)
  const outlying = numeric.flatMap((column) => {
    const { field } = column.match ?? {}
    if (field?.input.kind !== 'number') return []
    const most = Math.max(0, ...builtIn.map((each) => Number(field.read(each))))
    const middle =
      numbersUnder(column, layout)
        .sort((a, b) => a - b)
        .at(numbersUnder(column, layout).length >> 1) ?? 0
    return most > 0 && middle > most ? `${field.label} ${numeral(middle)}` : []
  })
  const unknown = numeric.filter(({ match }) => !match)
  const why =
    outlying.length >= 2
      ? `no creature in ${game} has as much as ${listed(outlying.slice(0, MOST_NAMED), 'or')}`
      : unknown.length >= 3 &&
        unknown.length * 2 > numeric.length &&
        `${game} has no ${headings(unknown)}`
  return why ? `It looks like another game’s, since ${why}. Check its numbers.` : undefined
}
