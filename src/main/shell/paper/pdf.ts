/** Typesets pages in a window that nobody sees, and takes a PDF of them or prints them. */
import { once } from 'node:events'
import type { WebContents } from 'electron'
import type { Copy, Printout } from '@shared/print/printouts'
import { Refusal, refuse } from '@shared/refusal'
import { openWindow } from '../core/windows'

interface Run {
  /** With no display, only an offscreen window can exist. */
  offscreen?: boolean
  /** Gives up on pages that are no longer wanted, if they are still being laid out. */
  signal?: AbortSignal
  /** A printer may hold other paper than was asked for. */
  isForPrinter?: boolean
}

/** The page's own `@page` rule sets its size and margins, so that an inch is an inch. */
const TRUE_SCALE = { preferCSSPageSize: true, scale: 1, printBackground: true }

async function withPages<Result>(
  copy: Copy,
  { offscreen = false, signal, isForPrinter = false }: Run,
  use: (pages: WebContents) => Promise<Result>,
): Promise<Result> {
  const window = openWindow('paper', {
    show: false,
    webPreferences: { offscreen, backgroundThrottling: false },
  })
  const pages = window.webContents
  const crash = (until?: AbortSignal): Promise<never> =>
    once(pages, 'render-process-gone', { signal: until }).then(() =>
      refuse('There was too much to lay out at once. Try fewer pages.'),
    )
  const typeset = async (): Promise<void> => {
    await once(pages, 'did-finish-load')
    const trouble: unknown = await pages.executeJavaScript(
      `typeset(${JSON.stringify(copy)}, ${isForPrinter})`,
    )
    if (typeof trouble === 'string') refuse(trouble)
  }
  try {
    await Promise.race([typeset(), crash(signal)])
    // Past giving up: once a window is destroyed as it prints, Electron 41 prints nothing more.
    return await Promise.race([use(pages), crash()])
  } finally {
    window.destroy()
  }
}

export const pdfOf = (copy: Copy, run: Run = {}): Promise<Buffer> =>
  withPages(copy, run, (pages) =>
    pages
      .printToPDF(TRUE_SCALE)
      .catch(() => refuse('Chromium could not make the PDF. If it happens again, restart Bothy.')),
  )

/** Shows the system's print dialog. False if the GM cancels. */
export function sendToPrinter(printout: Printout): Promise<boolean> {
  const { paper: pageSize, isLandscape: landscape } = printout
  const options = { pageSize, landscape, scaleFactor: 100, printBackground: true }
  return withPages(printout, { isForPrinter: true }, (pages) => {
    const { promise, resolve, reject } = Promise.withResolvers<boolean>()
    pages.print(options, (isSent, reason) => {
      if (isSent || /cancel/i.test(reason)) resolve(isSent)
      else reject(new Refusal(`Could not print (${reason}). Save a PDF and print that instead.`))
    })
    return promise
  })
}
