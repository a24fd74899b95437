import { onScopeDispose, toValue } from 'vue'
import type { MaybeRefOrGetter } from 'vue'

interface Binding {
  key: MaybeRefOrGetter<string | undefined>
  press(): unknown
}

const bindings: Binding[] = []

const TEXT_BOXES = 'textarea, select, input:not([type=checkbox], [type=radio], [type=range])'

export const isTyping = (target: EventTarget | null = document.activeElement): boolean =>
  target instanceof Element && target.matches(TEXT_BOXES)

/** "n", "shift+r", "ctrl+k", "escape", "?". Cmd counts as Ctrl. */
function nameOf({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  const isSymbol = key.length === 1 && !/[a-z]/i.test(key)
  const held = [(ctrlKey || metaKey) && 'ctrl', altKey && 'alt', shiftKey && !isSymbol && 'shift']
  return [...held.filter(Boolean), key.toLowerCase()].join('+')
}

window.addEventListener('keydown', (event) => {
  if (event.defaultPrevented || document.querySelector('dialog:modal')) return
  const name = nameOf(event)
  if (isTyping(event.target) && !/^(ctrl\+|escape$)/.test(name)) return
  const isHandled = bindings
    .toReversed()
    .some((binding) => toValue(binding.key)?.toLowerCase() === name && binding.press() !== false)
  if (isHandled) event.preventDefault()
})

/**
 * Binds a key while the calling component lives. The newest binding goes first, and passes the
 * key on by returning false. Only Escape and Ctrl keys work in a text box, and none in a dialog.
 */
export function useKey(key: Binding['key'], press: Binding['press']): void {
  const binding = { key, press }
  bindings.push(binding)
  onScopeDispose(() => bindings.splice(bindings.indexOf(binding), 1))
}
