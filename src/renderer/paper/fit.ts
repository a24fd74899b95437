const STEP = 0.04

/**
 * Sets an element's `--fit`, by which its style scales its type, to the most at which it is no
 * taller than `room` pixels. If even the least is too much, it is unset and false is returned.
 */
export function scaleToFit(
  element: HTMLElement,
  room: number,
  { least, most }: { least: number; most: number },
): boolean {
  for (let fit = most; fit >= least; fit -= STEP) {
    element.style.setProperty('--fit', `${fit}`)
    if (element.getBoundingClientRect().height <= room + 0.5) return true
  }
  element.style.removeProperty('--fit')
  return false
}

/** The printable height of a page, in pixels. */
export const pageHeight = (): number =>
  parseFloat(getComputedStyle(document.documentElement).getPropertyValue('--page-height'))
