import type { Directive } from 'vue'

const buttonsIn = (group: HTMLElement): HTMLButtonElement[] => [...group.querySelectorAll('button')]

function leaveOneTabStop(group: HTMLElement): void {
  const buttons = buttonsIn(group)
  const stop =
    group.querySelector('button:focus') ??
    group.querySelector('[aria-pressed="true"]') ??
    buttons[0]
  for (const button of buttons) button.tabIndex = button === stop ? 0 : -1
}

function onKey(group: HTMLElement, event: KeyboardEvent): void {
  const buttons = buttonsIn(group)
  const at = buttons.findIndex((button) => button === event.target)
  const [before, after] = [at - 1, (at + 1) % buttons.length]
  const places: Record<string, number> = {
    ArrowLeft: before,
    ArrowUp: before,
    ArrowRight: after,
    ArrowDown: after,
    Home: 0,
    End: -1,
  }
  const place = places[event.key]
  if (place === undefined) return
  event.preventDefault()
  buttons.at(place)?.focus()
}

/** Makes a crowd of buttons one stop for Tab. The arrows, Home and End move among them. */
export const vRoving: Directive<HTMLElement> = {
  mounted(group) {
    leaveOneTabStop(group)
    group.addEventListener('focusin', () => leaveOneTabStop(group))
    group.addEventListener('keydown', (event) => onKey(group, event))
  },
  updated: leaveOneTabStop,
}
