import type { Button, OnMap } from '@shared/calls'
import type { ActionGroup } from '@shared/contract/characters'
import { useResolver } from '../../stores/resolver-store'
import type { MenuItem } from '../../ui/menu'

export const itemFor = (button: Button, onMap?: OnMap): MenuItem => ({
  label: button.label,
  note: button.cost,
  whyNot: button.whyNot,
  run: () => useResolver().press({ ...button, call: { ...button.call, ...(onMap && { onMap }) } }),
})

/** A submenu for each heading. */
export const itemsFor = (groups: ActionGroup[] = [], onMap?: OnMap): MenuItem[] =>
  groups.map(({ title, buttons }) => ({
    label: title,
    items: buttons.map((button) => itemFor(button, onMap)),
  }))
