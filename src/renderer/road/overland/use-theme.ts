import { computed } from 'vue'
import type { ComputedRef } from 'vue'
import { useApp } from '../../stores/app-store'
import type { Theme } from '@shared/road/looks'

/** A canvas cannot use the style sheet's tokens, so it must be told. */
export function useTheme(): ComputedRef<Theme> {
  const app = useApp()
  return computed(() => {
    const theme = app.preferences?.theme ?? 'dark'
    if (theme !== 'system') return theme
    return matchMedia('(prefers-color-scheme: light)').matches ? 'light' : 'dark'
  })
}
