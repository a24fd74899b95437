/** The build puts them in the page: see scripts/lib/icons-plugin.js. */
function takeIcons(): Record<string, string[]> {
  const data = document.getElementById('icons')
  data?.remove()
  return JSON.parse(data?.textContent ?? '{}')
}

const icons = takeIcons()

/** The side of the square that paths are drawn on. */
export const ICON_SIZE = 512

export const ICON_NAMES = Object.keys(icons)

/** SVG path data. An icon that is not bundled, as an imported table may name, becomes a hood. */
export const iconPaths = (name: string): string[] =>
  (Object.hasOwn(icons, name) ? icons[name] : icons['cowled']) ?? []
