import { readFileSync, writeFileSync } from 'node:fs'
import { app } from 'electron'
import { printFiles } from '@main/print/print-folder'
import type { HtmlDocument } from '@shared/print/printouts'
import { messageOf } from '@shared/refusal'
import { prepareSession } from '../core/protocol'
import { pdfOf } from './pdf'

/** Makes one PDF for the command line, which runs as Node and so has no Chromium of its own. */
export async function printHeadless(folder: string): Promise<void> {
  const files = printFiles(folder)
  // With no listener, Electron quits as the window closes, before the PDF is written.
  app.on('window-all-closed', () => undefined)
  try {
    await app.whenReady()
    prepareSession()
    const document = JSON.parse(readFileSync(files.document, 'utf8')) as HtmlDocument
    writeFileSync(files.pdf, await pdfOf(document, { offscreen: true }))
    app.exit(0)
  } catch (error) {
    try {
      writeFileSync(files.trouble, messageOf(error))
    } finally {
      app.exit(1)
    }
  }
}
