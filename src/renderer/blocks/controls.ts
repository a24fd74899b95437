import type { InjectionKey } from 'vue'
import type { ActionCall, Button } from '@shared/calls'

/** What makes blocks live. Paper and the player display provide neither, and get plain text. */
export const PRESS: InjectionKey<(button: Button) => void> = Symbol('press')
export const EDIT: InjectionKey<(field: string, value: number | string) => void> = Symbol('edit')

/** The item being dragged. A drag's own data cannot be read until the drop. */
export const carried: { call: ActionCall | null } = { call: null }
