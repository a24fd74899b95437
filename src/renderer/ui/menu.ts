export interface MenuItem {
  label: string
  /** Beside the label: a cost, say. */
  note?: string
  /** Why the rules advise against it. It can still be chosen. */
  whyNot?: string
  run?(): unknown
  /** A menu of its own, in place of `run`. */
  items?: MenuItem[]
}

export interface MenuSection {
  title: string
  items: MenuItem[]
}

export interface Menu {
  /** In pixels from the window's top left corner. */
  at: { x: number; y: number }
  sections: MenuSection[]
}

/** Leaves out whatever does not apply, and any submenu with nothing in it. */
export const section = (title: string, items: (MenuItem | false | undefined)[]): MenuSection => ({
  title,
  items: items.flatMap((item) => (item && item.items?.length !== 0 ? item : [])),
})
