import icons from 'virtual:icons'

export const ICON_SIZE = 512

export const ICON_NAMES = Object.keys(icons)

/** SVG path data. An icon that is not bundled, as an imported table may name, becomes a hood. */
export const iconPaths = (name: string): string[] =>
  (Object.hasOwn(icons, name) ? icons[name] : icons['cowled']) ?? []
