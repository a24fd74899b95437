/** All that can be put on the display, from the remote or by name. */
import type { TableAction } from '@main/rules/core/action'
import { pick } from '@main/rules/core/ask'
import type { Phrase } from '@main/rules/core/phrase'
import { ROLES } from '@shared/characters'
import type { DisplayChoice } from '@shared/contract/display'
import { SHOW } from '@shared/display/settings'
import { linksIn } from '@shared/markdown/references'
import { ref } from '@shared/ref'
import { refuse } from '@shared/refusal'
import { capitalised, folded, listed, simplified } from '@shared/words'
import type { CampaignTable } from '../core/campaign-table'
import { followLink } from '../core/links'
import { nextPlan } from '../journal/plans'
import { scenes } from '../map/records'
import { handouts } from '../paper/handouts'
import { landOf } from '../road/road-of'
import { keptPictures } from './pictures'

/** One of a pack stands for them all. */
function portraitsOf(table: CampaignTable): DisplayChoice[] {
  const faces = Map.groupBy(table.characters(...ROLES), ({ portrait }) => portrait)
  return [...faces].flatMap(([picture, [who]]) =>
    picture && who
      ? {
          ref: ref('character', who.id),
          name: who.trueName ? `${who.name} (${who.trueName})` : who.name,
          group: 'Portraits',
          picture,
        }
      : [],
  )
}

function choicesOf(table: CampaignTable): DisplayChoice[] {
  const { records, ruleset } = table
  const maps = records
    .all(scenes)
    .filter(({ isDrawn }) => isDrawn)
    .map(({ id, name }) => ({ ref: ref(scenes.kind, id), name }))
  if (landOf(records)) maps.unshift({ ref: ref('overland', 'the'), name: 'Overland' })
  return [
    ...records
      .all(keptPictures)
      .sort((a, b) => a.title.localeCompare(b.title))
      .map(({ id, title }) => {
        return {
          ref: ref(keptPictures.kind, id),
          name: title,
          group: 'Pictures',
          picture: id,
        } as const
      }),
    ...portraitsOf(table),
    ...maps.map((map) => ({ ...map, group: 'Maps' }) as const),
    ...records.all(handouts).map(({ id, title }) => {
      return { ref: ref(handouts.kind, id), name: title, group: 'Handouts' } as const
    }),
    { ref: ref('party', 'the'), name: capitalised(ruleset.words.party), group: 'Party' },
  ]
}

/** What the session's plan links to comes first. */
export function choicesForTonight(table: CampaignTable): DisplayChoice[] {
  const planned = linksIn(nextPlan(table.records)?.text ?? '').flatMap(
    (name) => followLink(table, name)?.id ?? [],
  )
  const { tonight = [], other = [] } = Object.groupBy(choicesOf(table), ({ ref: { id } }) =>
    planned.includes(id) ? 'tonight' : 'other',
  )
  return [...tonight.map((choice) => ({ ...choice, group: 'Tonight' }) as const), ...other]
}

const keyOf = ({ ref: { kind, id } }: DisplayChoice): string => `${kind}/${id}`

export const showAction: TableAction<CampaignTable> = {
  id: SHOW,
  label: 'Show the players',
  *run(table) {
    const chosen = yield* pick({
      key: 'what',
      label: 'What',
      from: choicesOf(table),
      option: (each) => ({ value: keyOf(each), label: each.name, hint: each.group }),
    })
    return chosen.ref
  },
}

/** The whole name wins. Otherwise each word typed must begin a word of just one name. */
function choiceNamed(table: CampaignTable, words: string[]): DisplayChoice | undefined {
  const typed = words.map(simplified).filter((word) => word !== '' && word !== 'the')
  const wordsOf = ({ name, group }: DisplayChoice): string[] =>
    `${name}${group === 'Party' ? ' party' : ''}`.split(/\s+/).map(simplified)
  const fitting = choicesOf(table).filter((each) =>
    typed.every((word) => wordsOf(each).some((own) => own.startsWith(word))),
  )
  const whole = fitting.find(({ name }) => simplified(name) === simplified(words.join(' ')))
  if (whole ?? fitting.length <= 1) return whole ?? fitting[0]
  return refuse(
    `Show which: ${listed(
      fitting.slice(0, 5).map(({ name }) => name),
      'or',
    )}?`,
  )
}

export const showPhrase: Phrase<CampaignTable> = {
  example: 'show ferryman',
  meaning: 'Put a picture, a portrait, a handout, a map or the party on the player display.',
  read([first = '', ...rest], table) {
    if (folded(first) !== 'show' || rest.length === 0) return undefined
    const chosen =
      choiceNamed(table, rest) ??
      refuse(`No picture, portrait, handout or map is called “${rest.join(' ')}”.`)
    return {
      summary: `Show the players ${chosen.name}`,
      call: { id: SHOW, answers: { what: keyOf(chosen) } },
      instant: true,
    }
  },
}
