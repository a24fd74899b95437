import { send } from '../api/bridge'
import { usePages } from '../stores/page-store'

/** Makes a person who has not been met, and opens their page to be written. */
export function useNewPerson(): () => Promise<void> {
  const pages = usePages()
  return async () => {
    const id = await send('person.create', {})
    if (id) pages.open({ kind: 'character', id }, { isEditing: true })
  }
}
