/** The pages that the players have: the handouts that they were given, and notes that they may read. */
import type { Note } from '@shared/notes'
import { replaceLinks } from '@shared/markdown/references'
import { withoutSecrets } from '@shared/markdown/secrets'
import { publicHandout } from '@shared/print/handouts'
import type { PublicHandout } from '@shared/print/handouts'
import { folded } from '@shared/words'
import type { CampaignTable } from '../core/campaign-table'
import { notes } from '../pages/notes'
import { handouts } from '../paper/handouts'
import { publicWords } from './words'

type PublicNote = Pick<Note, 'id' | 'title' | 'kind' | 'audience' | 'body'>

/** A link to anything that the players are not given is only its words: its name may be a secret. */
export function publicNotes({ records }: CampaignTable): PublicNote[] {
  const shared = records.all(notes).filter(({ audience }) => audience === 'everyone')
  const titles = new Set(shared.map(({ title }) => folded(publicWords(title))))
  return shared.map(({ id, title, kind, audience, body }) => ({
    id,
    title: publicWords(title),
    kind,
    audience,
    body: replaceLinks(withoutSecrets(body), (name, words) =>
      titles.has(folded(name)) ? `[[${name}${words === name ? '' : `\\|${words}`}]]` : words,
    ),
  }))
}

/** In the order given. */
export const givenHandouts = ({ records }: CampaignTable): (PublicHandout & { id: string })[] =>
  records
    .all(handouts)
    .filter(({ givenAt }) => givenAt !== null)
    .sort((a, b) => Number(a.givenAt) - Number(b.givenAt))
    .map((handout) => ({ id: handout.id, ...publicHandout(handout) }))
