import { ref, watch } from 'vue'
import type { Ref } from 'vue'
import { useSelection } from '../stores/selection-store'

/** Selects whoever has just joined a list, however they were made, until another is selected. */
export function useNewcomer(list: () => { id: string }[] | undefined): Ref<string | null> {
  const selection = useSelection()
  const newcomer = ref<string | null>(null)

  watch(list, (now, before) => {
    if (!now || before?.length !== now.length - 1) return
    const known = new Set(before.map(({ id }) => id))
    newcomer.value = now.find(({ id }) => !known.has(id))?.id ?? null
    selection.select(newcomer.value)
  })
  watch(
    () => selection.id,
    (id) => id !== newcomer.value && (newcomer.value = null),
  )
  return newcomer
}
