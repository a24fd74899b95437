import { inject } from 'vue'
import type { ComputedRef, InjectionKey } from 'vue'
import { sameRef } from '@shared/ref'
import type { Ref } from '@shared/ref'

/** The records that the log in view names, and that are still there to be opened. */
export const LINKABLE: InjectionKey<ComputedRef<Ref[]>> = Symbol('linkable')

/** Gives the reference to open for a name, if it has one. */
export function useLinkable(): (named?: Ref) => Ref | undefined {
  const linkable = inject(LINKABLE, undefined)
  return (named) => named && linkable?.value.find((each) => sameRef(each, named))
}
