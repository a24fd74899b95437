/** Telling the players of a secret place. */
import type { TableAction } from '@main/rules/core/action'
import { title } from '@main/rules/core/ask'
import type { Phrase } from '@main/rules/core/phrase'
import { placeName } from '@main/rules/core/road/land'
import { ref } from '@shared/ref'
import { folded } from '@shared/words'
import type { CampaignTable } from '../core/campaign-table'
import { places } from './records'

export const revealPlaceAction: TableAction<CampaignTable> = {
  id: 'reveal-place',
  label: 'Reveal a place',
  *run(table, { answers }) {
    const place = table.records.get(places, String(answers?.place))
    yield* title(`Reveal ${placeName(place)}`)
    place.isSecret = false
    table.log({
      kind: 'travel',
      audience: 'everyone',
      text: `They learn of ${placeName(place)}.`,
      about: [{ ...ref(places.kind, place.id), name: place.name }],
    })
  },
}

export const revealPlacePhrase: Phrase<CampaignTable> = {
  example: 'reveal the old mine',
  meaning: 'Put a secret place on the players’ map.',
  read([first = '', ...rest], { records }) {
    if (folded(first) !== 'reveal') return undefined
    const bare = (name: string): string => folded(name).replace(/^the /, '')
    const wanted = bare(rest.join(' '))
    const place = records
      .all(places)
      .find(({ name, isSecret }) => isSecret && bare(name) === wanted)
    if (!place) return undefined
    const call = { id: revealPlaceAction.id, answers: { place: place.id } }
    return { summary: `Reveal ${placeName(place)}`, call, instant: true }
  },
}
