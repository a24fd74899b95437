import { computed } from 'vue'
import type { ComputedRef } from 'vue'
import { useDesk } from '../../stores/desk-store'
import type { Theme } from '../../canvas/overland/terrains'

/** A canvas cannot use the style sheet's tokens, so it must be told. */
export function useTheme(): ComputedRef<Theme> {
  const desk = useDesk()
  return computed(() => {
    const theme = desk.preferences?.theme ?? 'dark'
    if (theme !== 'system') return theme
    return matchMedia('(prefers-color-scheme: light)').matches ? 'light' : 'dark'
  })
}
