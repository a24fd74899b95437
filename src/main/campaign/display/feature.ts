import type { displayRequests } from '@shared/contract/display'
import { refuse } from '@shared/refusal'
import { command, view } from '../core/feature'
import type { Feature } from '../core/feature'
import { choicesForTonight, showAction, showPhrase } from './choices'
import { keptPictures } from './pictures'

export const displayFeature: Feature<typeof displayRequests> = {
  kinds: () => [keptPictures],
  actions: [showAction],
  phrases: [showPhrase],
  handlers: {
    'display.choices': view(choicesForTonight),
    'picture.keep': command('Add pictures', ({ records, store }, { pictures }) => {
      for (const { hash: id, title } of pictures) {
        if (!store.pictures.info(id)) refuse('That picture is no longer here.')
        if (!records.find(keptPictures, id)) records.put(keptPictures, { id, title, notes: '' })
      }
    }),
    'picture.remove': command('Remove a picture', ({ records }, { id }) =>
      records.remove(keptPictures, id),
    ),
  },
}
