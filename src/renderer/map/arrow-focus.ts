const STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 }

/** A key listener for a column of buttons: up and down go round them. */
export function focusByArrows(event: KeyboardEvent): void {
  const step = STEPS[event.key]
  if (!step) return
  event.preventDefault()
  const buttons = [...(event.currentTarget as Element).querySelectorAll('button')]
  const place = buttons.findIndex((button) => button === document.activeElement)
  buttons.at((place + step) % buttons.length)?.focus()
}
