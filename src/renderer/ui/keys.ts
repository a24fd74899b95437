/** The window's own shortcuts, and the guard that keeps typed text from pressing them. */
import { onScopeDispose, toValue } from 'vue'
import type { MaybeRefOrGetter } from 'vue'
import { keyName, worksInABox } from './key-name'
import { isTyping, TypingGuard } from './typing-guard'
import type { Shortcut, TextBox } from './typing-guard'

export { isTyping }

interface Binding {
  key: MaybeRefOrGetter<string | undefined>
  press(): unknown
  /** What would take the press back, should the letter turn out to have begun a word. */
  retraction?(): (() => void) | undefined
}

const bindings: Binding[] = []
let strayTextBox: TextBox | undefined

function shortcutFor(event: KeyboardEvent): Shortcut {
  const name = keyName(event)
  const bound = bindings.filter(({ key }) => toValue(key)?.toLowerCase() === name).reverse()
  let taker: Binding | undefined
  return {
    canRetract: bound.every(({ retraction }) => retraction?.()),
    press: () => Boolean((taker = bound.find((binding) => binding.press() !== false))),
    retract: () => taker?.retraction?.()?.(),
  }
}

const guard = new TypingGuard(() => strayTextBox)

window.addEventListener('pointerdown', (event) => guard.onPointerDown(event), { capture: true })
window.addEventListener(
  'keydown',
  // A key that an input method is using, such as the Enter that picks a word, is no one else's.
  (event) => (event.isComposing ? event.stopImmediatePropagation() : guard.screen(event)),
  { capture: true },
)
window.addEventListener('keydown', (event) => {
  if (guard.claim(event, shortcutFor(event))) return
  if (event.defaultPrevented || document.querySelector('dialog:modal')) return
  const name = keyName(event)
  // The browser closes a menu on Escape, unless the key has been taken.
  if (name === 'escape' && document.querySelector('[popover=""]:popover-open')) return
  if (isTyping(event.target) && !worksInABox(event)) return
  if (shortcutFor(event).press()) event.preventDefault()
})

/**
 * Binds a key while the calling component lives. The newest binding goes first, and passes the
 * key on by returning false. A key that types is left to a text box, and all to a dialog.
 * A bare letter waits a moment to be sure that it begins no word, unless it can be retracted.
 */
export function useKey(
  key: Binding['key'],
  press: Binding['press'],
  retraction?: Binding['retraction'],
): void {
  const binding = { key, press, retraction }
  bindings.push(binding)
  onScopeDispose(() => bindings.splice(bindings.indexOf(binding), 1))
}

/** Names the box that takes whatever is typed while the cursor is in none. */
export function useStrayText(box: TextBox): void {
  strayTextBox = box
  onScopeDispose(() => strayTextBox === box && (strayTextBox = undefined))
}
