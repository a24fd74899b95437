type Keystroke = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>

/** A Russian or Greek keyboard has no N, and a French one no unshifted 1: go by the key's place. */
function keyOf({ key, code, ctrlKey, metaKey, altKey }: Keystroke): string {
  const isOtherScript = /^[^\P{L}\p{Script=Latin}]$/u.test(key)
  if (isOtherScript && code.startsWith('Key')) return code.slice(-1)
  return (ctrlKey || metaKey || altKey) && code.startsWith('Digit') ? code.slice(-1) : key
}

/** "n", "shift+r", "ctrl+k", "escape", "?". Cmd counts as Ctrl. */
export function keyName(stroke: Keystroke): string {
  const { ctrlKey, metaKey, altKey, shiftKey } = stroke
  const key = keyOf(stroke)
  const isSymbol = key.length === 1 && !/[a-z]/i.test(key)
  const held = [(ctrlKey || metaKey) && 'ctrl', altKey && 'alt', shiftKey && !isSymbol && 'shift']
  return [...held.filter(Boolean), key.toLowerCase()].join('+')
}

/** The keys that type nothing. On a Mac, Option and a digit types # or [, and is left to do so. */
export const worksInABox = (stroke: Keystroke): boolean =>
  /^(ctrl\+|(shift\+)?f6$|escape$)/.test(keyName(stroke)) ||
  (stroke.altKey && /^\d$/.test(stroke.key))
