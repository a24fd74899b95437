import { basename } from 'node:path'
import { fileStem, writeWhole } from '@main/formats/core/files'
import { PRINTABLES, printoutOf } from '@main/print/printables'
import type { paperShellRequests } from '@shared/contract/paper'
import type { Printout } from '@shared/print/printouts'
import { refuse } from '@shared/refusal'
import { askWhereToSave } from '../dialogs'
import type { Service } from '../handlers'
import { pdfOf, sendToPrinter } from '../paper/press'
import { printedTile } from '../paper/tiles'
import { pictureResponse } from '../pictures'
import { route } from '../protocol'

const PDFS = { name: 'PDF documents', extensions: ['pdf'] }

export const paperService: Service<typeof paperShellRequests> = (desk) => {
  let printout: Printout | undefined
  /** What the GM is looking at in the preview, kept so that those very bytes are saved. */
  let proof: Uint8Array | undefined
  let typesetting: AbortController | undefined

  const latest = (): { printout: Printout; pdf: Uint8Array } =>
    printout && proof ? { printout, pdf: proof } : refuse('The pages are not ready yet.')
  const discard = (): void => {
    typesetting?.abort()
    printout = proof = undefined
  }
  desk.on('closing', discard)
  route('paper', 'picture', ([hash]) => pictureResponse(desk.campaign.dispatcher.store, hash))
  route(
    'paper',
    'tile',
    (parts) => printout && printedTile(desk.campaign.dispatcher.store, printout, parts),
  )

  return {
    'print.choices': ({ kind }) => PRINTABLES[kind].choices(desk.campaign.dispatcher.draft()),
    async 'print.proof'(order) {
      discard()
      printout = printoutOf(desk.campaign.dispatcher.draft(), order)
      const { signal } = (typesetting = new AbortController())
      try {
        const pdf = await pdfOf(printout, { signal })
        signal.throwIfAborted()
        return (proof = pdf)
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
