import { onScopeDispose, toValue } from 'vue'
import type { MaybeRefOrGetter } from 'vue'
import { keyName } from './key-name'

interface Binding {
  key: MaybeRefOrGetter<string | undefined>
  press(): unknown
}

const bindings: Binding[] = []

const TEXT_BOXES = 'textarea, select, input:not([type=checkbox], [type=radio], [type=range])'

export const isTyping = (target: EventTarget | null = document.activeElement): boolean =>
  target instanceof Element && target.matches(TEXT_BOXES)

/** The keys that type nothing. */
const WORKS_IN_A_BOX = /^(ctrl\+|alt\+\d$|(shift\+)?f6$|escape$)/

window.addEventListener('keydown', (event) => {
  if (event.defaultPrevented || event.isComposing || document.querySelector('dialog:modal')) return
  const name = keyName(event)
  // The browser closes a menu on Escape, unless the key has been taken.
  if (name === 'escape' && document.querySelector('[popover=""]:popover-open')) return
  if (isTyping(event.target) && !WORKS_IN_A_BOX.test(name)) return
  const isHandled = bindings
    .toReversed()
    .some((binding) => toValue(binding.key)?.toLowerCase() === name && binding.press() !== false)
  if (isHandled) event.preventDefault()
})

/**
 * Binds a key while the calling component lives. The newest binding goes first, and passes the
 * key on by returning false. A key that types is left to a text box, and all to a dialog.
 */
export function useKey(key: Binding['key'], press: Binding['press']): void {
  const binding = { key, press }
  bindings.push(binding)
  onScopeDispose(() => bindings.splice(bindings.indexOf(binding), 1))
}
