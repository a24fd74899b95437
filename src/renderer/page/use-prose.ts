import type { Ref } from '@shared/ref'
import { ask } from '../api/bridge'
import type { Autosave } from '../ui/autosave'
import { useAutosave } from '../ui/use-autosave'
import { keepDraft } from './drafts'

/** A record's prose, for a `PageEditor`. It stores itself, and survives a crash. */
export function useProse(ref: Ref, stored: () => string): Autosave {
  const autosave = useAutosave(`${ref.id}/text`, {
    kind: 'prose',
    stored,
    save: (text) => draft.whileSaving(text, ask('page.write', { ref, text })),
  })
  const draft = keepDraft(ref, autosave.text, stored)
  return autosave
}
