import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { app } from 'electron'
import { inPage } from '../page'
import type { Stage } from '../page'

/** Saves the screen as a page with no script: the same text, styles and fonts, and maps as pictures. */
export async function saveStill({ window }: Stage, path: string): Promise<null> {
  const base = pathToFileURL(join(app.getAppPath(), 'out', 'renderer', 'gm.html')).href
  const html = await inPage(window, base, async ({ settled }, href) => {
    await settled()
    const page = document.documentElement.cloneNode(true) as HTMLElement
    const painted = document.querySelectorAll('canvas')
    page.querySelectorAll('canvas').forEach((canvas, place) => {
      const picture = Object.assign(new Image(), { src: painted[place]?.toDataURL() })
      picture.style.cssText = `position: absolute; ${canvas.style.cssText}`
      canvas.replaceWith(picture)
    })
    for (const script of page.querySelectorAll('script, [rel=modulepreload]')) script.remove()
    for (const link of page.querySelectorAll('link')) {
      link.removeAttribute('crossorigin')
      link.href = new URL(`.${new URL(link.href).pathname}`, href).href
    }
    return page.outerHTML
  })
  writeFileSync(path, `<!doctype html>${html}`)
  return null
}
