import type { Box } from '@shared/geometry/plane'
import type { MatterOf } from '@shared/printouts'

/** A map of either kind, before it is laid out on pages. */
export interface Chart extends Omit<MatterOf<'maps'>, 'kind' | 'sheets'> {
  area: Box
  hasAnythingIn(box: Box): boolean
}
