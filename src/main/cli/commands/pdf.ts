import { once } from 'node:events'
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { printFiles } from '@main/print/print-folder'
import type { HtmlDocument } from '@shared/print/printouts'
import { refuse } from '@shared/refusal'
import { systemOf } from '@shared/system'
import { spawnApp } from './open-app'

/** Starts the app unseen to make the PDF. It needs no display, and the app may be open already. */
export async function pdfOf(document: HtmlDocument): Promise<Buffer> {
  const folder = mkdtempSync(join(tmpdir(), 'bothy-print-'))
  const files = printFiles(folder)
  try {
    writeFileSync(files.document, JSON.stringify(document))
    const places = [`--print-folder=${folder}`, `--user-data-dir=${join(folder, 'user-data')}`]
    // Chromium reads these before the app's own code runs, so they must be arguments.
    const app = spawnApp([...systemOf(process).headlessFlags, '--log-level=3', ...places], 'pipe')
    app.stdout?.resume()
    app.stderr?.resume()
    const [code] = await once(app, 'close')
    if (code === 0) return readFileSync(files.pdf)
    const cause = existsSync(files.trouble)
      ? readFileSync(files.trouble, 'utf8')
      : 'Chromium stopped before it had finished.'
    return refuse(`Could not make the PDF. ${cause}`)
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 })
  }
}
