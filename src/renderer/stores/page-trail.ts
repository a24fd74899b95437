import { computed, reactive, ref, shallowRef } from 'vue'
import { sameRef } from '@shared/ref'
import type { Ref } from '@shared/ref'

const MOST_REMEMBERED = 100

interface Visit {
  ref: Ref
  /** The heading or `^block` to show first. */
  anchor?: string
  /** Where it was left, for Back and Forward. */
  scrollTop?: number
}

/** The pages that one place on the screen has shown, as a browser keeps them. */
export interface PageTrail {
  readonly current: Visit | undefined
  readonly canGoBack: boolean
  readonly canGoForward: boolean
  isEditing: boolean
  open(ref: Ref, options?: { anchor?: string; isEditing?: boolean }): void
  /** −1 is Back, and 1 Forward. */
  step(by: number): void
}

export function pageTrail(first?: Ref | null): PageTrail {
  const visits = shallowRef<Visit[]>(first ? [{ ref: first }] : [])
  const at = ref(visits.value.length - 1)
  const isEditing = ref(false)
  const current = computed(() => visits.value[at.value])

  const open: PageTrail['open'] = ({ kind, id }, options = {}) => {
    const visit = { ref: { kind, id }, anchor: options.anchor }
    isEditing.value = options.isEditing ?? false
    if (current.value && !visit.anchor && sameRef(current.value.ref, visit.ref)) return
    visits.value = [...visits.value.slice(0, at.value + 1), visit].slice(-MOST_REMEMBERED)
    at.value = visits.value.length - 1
  }

  function step(by: number): void {
    if (!visits.value[at.value + by]) return
    at.value += by
    isEditing.value = false
  }

  return reactive({
    current,
    canGoBack: computed(() => at.value > 0),
    canGoForward: computed(() => at.value < visits.value.length - 1),
    isEditing,
    open,
    step,
  })
}
