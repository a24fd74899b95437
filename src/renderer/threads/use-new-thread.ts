import { send } from '../api/bridge'
import { usePages } from '../stores/page-store'

/** Makes a thread, and opens its page to be written. */
export function useNewThread(): () => Promise<void> {
  const pages = usePages()
  return async () => {
    const id = await send('thread.create', {})
    if (id) pages.open({ kind: 'thread', id }, { isEditing: true })
  }
}
