/** Typesets pages in a window that nobody sees, and takes a PDF of them or prints them. */
import { once } from 'node:events'
import type { WebContents } from 'electron'
import type { HtmlDocument } from '@shared/printouts'
import { refuse } from '@shared/refusal'
import { openWindow } from '../windows'

interface Run {
  /** With no display, only an offscreen window can exist. */
  offscreen?: boolean
  /** Gives up on pages that are no longer wanted. */
  signal?: AbortSignal
}

/** The page's own `@page` rule sets its size and margins, so that an inch is an inch. */
const TRUE_SCALE = { preferCSSPageSize: true, scale: 1, printBackground: true }

async function withPages<Result>(
  copy: HtmlDocument,
  { offscreen = false, signal }: Run,
  use: (pages: WebContents) => Promise<Result>,
): Promise<Result> {
  const window = openWindow('paper', {
    show: false,
    webPreferences: { offscreen, backgroundThrottling: false },
  })
  const pages = window.webContents
  const crash = once(pages, 'render-process-gone', { signal }).then(() =>
    refuse('There was too much to lay out at once. Try fewer pages.'),
  )
  const typeset = async (): Promise<Result> => {
    await once(pages, 'did-finish-load')
    const trouble: unknown = await pages.executeJavaScript(`typeset(${JSON.stringify(copy)})`)
    return typeof trouble === 'string' ? refuse(trouble) : use(pages)
  }
  try {
    return await Promise.race([typeset(), crash])
  } finally {
    window.destroy()
  }
}

export const pdfOf = (copy: HtmlDocument, run: Run = {}): Promise<Buffer> =>
  withPages(copy, run, (pages) => pages.printToPDF(TRUE_SCALE))
