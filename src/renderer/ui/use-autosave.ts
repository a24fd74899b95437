import { onScopeDispose } from 'vue'
import { messageOf, refuse } from '@shared/refusal'
import { beforeClose, onNotice } from '../api/bridge'
import { complain } from '../api/messages'
import { useApp, useCampaign } from '../stores/app-store'
import { createAutosave } from './autosave'
import type { Autosave, AutosaveOptions, RefusedText } from './autosave'

interface SetAside extends RefusedText {
  /** The stored text that it was typed over. */
  over: string
}

/**
 * The one way that typing reaches the campaign. `key` names the text, as in `<id>/title`, and the
 * calling component must be keyed by the same record. Text that is refused is set aside under that
 * name, and is back in its box the next time, even after a restart.
 */
export function useAutosave(key: string, { kind, stored, save }: AutosaveOptions): Autosave {
  const app = useApp()
  const { id, opening } = useCampaign()
  const storageKey = `${id}/refused/${key}`
  const isStillOpen = (): boolean => app.campaign?.opening === opening

  async function saveOrSetAside(text: string): Promise<void> {
    const over = stored()
    try {
      if (!isStillOpen()) refuse('The campaign was closed before this was stored.')
      await save(text)
      localStorage.removeItem(storageKey)
    } catch (error) {
      const refused: SetAside = { text, why: messageOf(error), over }
      localStorage.setItem(storageKey, JSON.stringify(refused))
      throw error
    }
  }

  const setAside = JSON.parse(localStorage.getItem(storageKey) ?? 'null') as SetAside | null
  const restored = setAside?.over === stored() ? setAside : undefined
  const autosave = createAutosave({ kind, stored, save: saveOrSetAside }, restored)
  // Restored text may have been meant for another version of the file, so it waits for the GM.
  const flushTyped = async (): Promise<boolean> =>
    autosave.text.value === restored?.text || autosave.flush()

  beforeClose(flushTyped)
  // So that a printout or an export has the latest words.
  onNotice('menu', (command) => ['undo', 'redo'].includes(command) || flushTyped())
  onScopeDispose(async () => {
    const wasTold = autosave.refusal.value !== ''
    if (!(await flushTyped()) && !wasTold && isStillOpen()) complain(autosave.refusal.value)
  })

  return {
    ...autosave,
    revert() {
      localStorage.removeItem(storageKey)
      autosave.revert()
    },
  }
}
