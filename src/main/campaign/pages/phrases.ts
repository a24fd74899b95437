/** Words in a page that are played: dice, chances and coins in any game, and whatever its ruleset adds. */
import type { TableAction } from '@main/rules/core/action'
import { roll, title } from '@main/rules/core/ask'
import { suggesting } from '@main/rules/core/page-phrase'
import type { PagePhrase } from '@main/rules/core/page-phrase'
import { PAGE_ACTIONS } from '@shared/pages'
import { DICE, diceOf } from '@shared/markdown/plays'
import type { PlayPattern } from '@shared/markdown/plays'
import { refuse } from '@shared/refusal'
import type { CampaignTable } from '../core/campaign-table'
import { freeRoll } from '../dice/free-roll'
import { harmOnAPage } from '../groups/harm'
import { coinPhrase } from './dealings'

/** What a page rolls is the GM's to tell, so it is secret unless they say otherwise. */
const dice: PagePhrase<CampaignTable> = {
  id: 'dice',
  example: '2d6+1',
  pattern: () => `(?<printed>${DICE})`,
  run: (table, { printed = '' }) =>
    suggesting({ expression: diceOf(printed), secret: ['yes'] }, freeRoll.run(table, freeRoll)),
}

const chance: PagePhrase<CampaignTable> = {
  id: 'chance',
  example: '2-in-6 chance',
  pattern: () =>
    String.raw`(?<odds>[1-9]\d?)(?:[- ]in[- ](?<sides>4|6|8|10|12|20)(?: chance|(?<=-\d+))|% chance)`,
  *run(table, { odds, sides }) {
    const label = sides ? `${odds}-in-${sides} chance` : `${odds}% chance`
    yield* title(`A ${label}`)
    const bands = [
      { label: 'It happens', tone: 'warn', upTo: Number(odds) } as const,
      { label: 'It does not', tone: 'faint' } as const,
    ]
    const dice = `1d${sides ?? 100}`
    const { total } = yield* roll({ key: 'chance', label: 'Dice showed', dice, bands, gm: true })
    const text = `${label}: ${total}, so it ${total <= Number(odds) ? 'happens' : 'does not happen'}.`
    table.log({ kind: 'roll', text, audience: 'gm' })
  },
}

export const pagePhrases = ({ ruleset }: CampaignTable): PagePhrase<CampaignTable>[] => [
  ...ruleset.pagePhrases,
  harmOnAPage,
  dice,
  chance,
  coinPhrase,
]

export const playPatterns = (table: CampaignTable): PlayPattern[] =>
  pagePhrases(table).map(({ id, pattern }) => ({ phrase: id, pattern: pattern(table) }))

export const playAction: TableAction<CampaignTable> = {
  id: PAGE_ACTIONS.play,
  label: 'Play from a page',
  run(table, { answers = {} }) {
    const words = String(answers.words)
    const phrase = pagePhrases(table).find(({ id }) => id === answers.phrase)
    const found = phrase && new RegExp(`^(?:${phrase.pattern(table)})$`, 'iu').exec(words)
    if (!found) refuse(`“${words}” cannot be played in ${table.ruleset.name}.`)
    table.label = words
    return phrase.run(table, found.groups ?? {}, table.find(String(answers.selected)))
  },
}
