import type { Box } from '@shared/geometry/plane'
import type { PrintContentOf } from '@shared/print/printouts'

/** A map of either kind, before it is laid out on pages. */
export interface Chart extends Omit<PrintContentOf<'maps'>, 'kind' | 'sheets' | 'assembly'> {
  area: Box
  hasAnythingIn(box: Box): boolean
}
