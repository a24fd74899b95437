import type { InjectionKey } from 'vue'
import type { StackAddress } from '@shared/blocks'
import type { ActionCall, Button } from '@shared/calls'

/** A new value, or a change to the one that is there. */
export type Edit = number | string | { by: number }

/** What makes blocks live. Paper and the player display provide none, and get plain text. */
export const PRESS: InjectionKey<(button: Button) => void> = Symbol('press')
/** Closes the action that a press opened. */
export const CANCEL: InjectionKey<() => void> = Symbol('cancel')
export const EDIT: InjectionKey<(field: string, edit: Edit) => void> = Symbol('edit')
export const OPEN_STACK: InjectionKey<(stack: StackAddress) => void> = Symbol('open stack')

/** The item being dragged. A drag's own data cannot be read until the drop. */
export const carried: { call: ActionCall | null } = { call: null }
