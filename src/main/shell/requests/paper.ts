import { basename } from 'node:path'
import { fileStem, writeWhole } from '@main/exchange/files'
import { printoutOf } from '@main/print/printables'
import type { paperShellRequests } from '@shared/contract/paper'
import type { Printout } from '@shared/printouts'
import { refuse } from '@shared/refusal'
import { askWhereToSave } from '../dialogs'
import type { Service } from '../handlers'
import { pdfOf, sendToPrinter } from '../paper/press'
import { pictureResponse, tileResponse } from '../pictures'
import { route } from '../protocol'

const PDFS = { name: 'PDF documents', extensions: ['pdf'] }

/** What the GM is looking at in the preview, kept so that those very bytes are saved. */
interface Proof {
  printout: Printout
  pdf: Uint8Array
}

export const paperService: Service<typeof paperShellRequests> = (desk) => {
  let proof: Proof | undefined
  let typesetting: AbortController | undefined

  const latest = (): Proof => proof ?? refuse('The pages are not ready yet.')
  const discard = (): void => {
    typesetting?.abort()
    proof = undefined
  }
  desk.on('closing', discard)
  route('paper', 'picture', ([hash]) => pictureResponse(desk.campaign.ledger.store, hash))
  route('paper', 'tile', (parts) => tileResponse(desk.campaign.ledger.store, parts))

  return {
    async 'print.proof'(order) {
      discard()
      const printout = printoutOf(desk.campaign.ledger.context(), order)
      const { signal } = (typesetting = new AbortController())
      try {
        const pdf = await pdfOf(printout, { signal })
        signal.throwIfAborted()
        proof = { printout, pdf }
        return pdf
      } catch (error) {
        if (signal.aborted) return null
        throw error
      }
    },
    async 'print.save'() {
      const { printout, pdf } = latest()
      const path = await askWhereToSave(desk, `${fileStem(printout.title)}.pdf`, PDFS)
      if (!path) return null
      writeWhole(path, pdf)
      return basename(path)
    },
    'print.send': () => sendToPrinter(latest().printout),
    'print.discard': discard,
  }
}
