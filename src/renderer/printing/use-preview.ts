import { onScopeDispose, ref, shallowRef, watch } from 'vue'
import type { Ref } from 'vue'
import type { PrintOrder } from '@shared/contract/paper'
import { messageOf } from '@shared/refusal'
import { ask, send } from '../api/bridge'

/** Long enough to tick several boxes before anything is typeset. */
const PAUSE_MS = 200

interface Preview {
  /** The last PDF made, which stays in view while the next is on its way. */
  pdf: Ref<Uint8Array | undefined>
  trouble: Ref<string>
  isFresh: Ref<boolean>
  /** Does something with the PDF as soon as it is ready. */
  whenFresh(use: () => unknown): void
}

/** Keeps a PDF of the order, if there is one, up to date. `prepare` is awaited before each. */
export function usePreview(
  order: () => PrintOrder | null,
  prepare: () => Promise<unknown>,
): Preview {
  const pdf = shallowRef<Uint8Array>()
  const trouble = ref('')
  const isFresh = ref(false)
  let waiting: (() => unknown) | undefined

  watch(
    () => JSON.stringify(order()),
    (_now, before, onCleanup) => {
      const wanted = order()
      let isWanted = true
      isFresh.value = false
      trouble.value = ''
      async function typeset(): Promise<void> {
        try {
          await prepare()
          const made = wanted && isWanted && (await ask('print.proof', wanted))
          if (!made || !isWanted) return
          pdf.value = made
          isFresh.value = true
          waiting?.()
          waiting = undefined
        } catch (error) {
          if (!isWanted) return
          pdf.value = waiting = undefined
          trouble.value = messageOf(error)
        }
      }
      const timer = setTimeout(typeset, before && pdf.value ? PAUSE_MS : 0)
      onCleanup(() => {
        isWanted = false
        clearTimeout(timer)
      })
    },
    { immediate: true },
  )
  onScopeDispose(() => void send('print.discard'))
  return {
    pdf,
    trouble,
    isFresh,
    whenFresh(use) {
      if (isFresh.value) use()
      else if (!trouble.value) waiting = use
    },
  }
}
