/**
 * Prose is stored in the campaign at each pause. Between pauses every keystroke is kept here, in
 * IndexedDB, which unlike localStorage is on disk at once, so that a crash loses none.
 */
import { watch } from 'vue'
import type { Ref as VueRef } from 'vue'
import type { Ref } from '@shared/ref'
import { ask, beforeClose, succeeds } from '../api/bridge'
import { inform } from '../api/messages'
import { useCampaign } from '../stores/app-store'
import { keyOf } from './page-kind'

interface Draft {
  ref: Ref
  text: string
  /** What the campaign may hold if this was typed over it: the last text stored, or one on its way. */
  over: string[]
}

const STORE = 'drafts'

const settled = <Result>(request: IDBRequest<Result>): Promise<Result> =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result)
    request.onerror = () => reject(request.error)
  })

let database: Promise<IDBDatabase> | undefined

async function drafts(): Promise<IDBObjectStore> {
  if (!database) {
    const opening = indexedDB.open('pages')
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE)
    database = settled(opening)
  }
  return (await database).transaction(STORE, 'readwrite').objectStore(STORE)
}

/** A copy of a campaign has the same id, and must not be given the original's typing. */
function campaignKey(): string {
  const { id, path } = useCampaign()
  return `${id} ${path}`
}

export interface DraftKeeper {
  /** To be told of each save, which may end after the editor has gone. */
  whileSaving(text: string, saving: Promise<void>): Promise<void>
}

/** Keeps what is typed over a record's prose, for as long as the campaign lacks it. */
export function keepDraft(ref: Ref, text: VueRef<string>, stored: () => string): DraftKeeper {
  const key = `${campaignKey()}/${keyOf(ref)}`
  let [saved, sent] = [stored(), stored()]
  let isQueued = false
  let queue: Promise<unknown> = Promise.resolve()

  async function write(): Promise<void> {
    const store = await drafts()
    isQueued = false
    const draft: Draft = { ref: { ...ref }, text: text.value, over: [...new Set([saved, sent])] }
    await (draft.text === saved ? settled(store.delete(key)) : settled(store.put(draft, key)))
  }

  /** One write at a time, of whatever the text is by then. If it fails, the autosave still runs. */
  function schedule(): void {
    if (!isQueued) queue = queue.then(write).catch(() => (isQueued = false))
    isQueued = true
  }

  watch(stored, (fresh) => (saved = fresh))
  watch(text, schedule)
  return {
    async whileSaving(next, saving) {
      sent = next
      await saving
      saved = next
      schedule()
    },
  }
}

/** Stores whatever was being typed when the app last stopped. */
export async function recoverDrafts(): Promise<void> {
  const id = campaignKey()
  const own = IDBKeyRange.bound(`${id}/`, `${id}/\uffff`)
  const unsaved = async (): Promise<Draft[]> => settled((await drafts()).getAll(own))
  beforeClose(unsaved)
  for (const { ref, text, over } of await unsaved()) {
    const page = await ask('page.view', { ref })
    if (page && page.text !== text && over.includes(page.text)) {
      if (!(await succeeds('page.write', { ref, text }))) continue
      inform(`Recovered what you were typing in “${page.title}”.`)
    }
    await settled((await drafts()).delete(`${id}/${keyOf(ref)}`))
  }
}
