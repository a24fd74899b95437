/** The keys that get about the screen without a long walk of Tabs. */
import { useView } from '../api/use-view'
import { usePages } from '../stores/page-store'
import { useResolver } from '../stores/resolver-store'
import { useScreen } from '../stores/screen-store'
import { useSelection } from '../stores/selection-store'
import { isTyping, useKey } from '../ui/keys'
import { WORKSPACES } from './workspaces'

const TAB_STOPS = ':is(button, input, select, textarea, [tabindex]):not([tabindex="-1"], :disabled)'
const PARTS = '.screen > :is(header, section, aside), .screen > main > *'

/** Where the cursor is most wanted in a part of the screen. */
function entranceOf(part: Element): HTMLElement | undefined {
  const stops = [...part.querySelectorAll<HTMLElement>(TAB_STOPS)].filter((stop) =>
    stop.checkVisibility(),
  )
  const likeliest = [
    '[data-waiting] *',
    '[data-entrance]',
    '[role="application"]',
    '[aria-keyshortcuts]',
  ]
  return likeliest.flatMap((kind) => stops.filter((stop) => stop.matches(kind)))[0] ?? stops[0]
}

function enterNextPart(way: 1 | -1): void {
  const parts = [...document.querySelectorAll(PARTS)].filter(entranceOf)
  if (way < 0) parts.reverse()
  const at = parts.findIndex((part) => part.contains(document.activeElement))
  const next = parts[(at + 1) % parts.length]
  if (next) entranceOf(next)?.focus()
}

/** `workspace` is the element that holds whichever is shown. */
export function useFrameKeys(workspace: () => HTMLElement | null): void {
  const [resolver, screen, selection] = [useResolver(), useScreen(), useSelection()]
  const pages = usePages()
  const party = useView('party.view')

  for (const [index, { id }] of WORKSPACES.entries()) {
    useKey(`ctrl+${index + 1}`, () => {
      if (!resolver.view) workspace()?.focus()
      screen.workspace = id
    })
  }

  for (let place = 1; place <= 9; place++) {
    useKey(`alt+${place}`, () => {
      const member = party.value?.members[place - 1]
      if (!member) return
      // Out of any box, so that the next key can be one of theirs.
      if (isTyping() && !resolver.view) workspace()?.focus()
      void selection.click(member.id)
    })
  }

  useKey('f6', () => enterNextPart(1))
  useKey('shift+f6', () => enterNextPart(-1))
  useKey('escape', () => {
    if (!selection.chosen && pages.current && !pages.isPinned(pages.current)) pages.close()
    selection.select(null)
    selection.group = []
  })
}
