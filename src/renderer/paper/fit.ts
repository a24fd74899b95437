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
  const fitsAt = (steps: number): boolean => {
    element.style.setProperty('--fit', `${most - steps * STEP}`)
    return element.getBoundingClientRect().height <= room + 0.5
  }
  if (fitsAt(0)) return true
  let [tooFew, enough] = [0, Math.round((most - least) / STEP)]
  if (!fitsAt(enough)) {
    element.style.removeProperty('--fit')
    return false
  }
  while (enough - tooFew > 1) {
    const middle = (tooFew + enough) >> 1
    if (fitsAt(middle)) enough = middle
    else tooFew = middle
  }
  return fitsAt(enough)
}

/** The printable height of a page, in pixels. */
export const pageHeight = (): number =>
  parseFloat(getComputedStyle(document.documentElement).getPropertyValue('--page-height'))
