import { basename } from 'node:path'
import { fileStem, writeWhole } from '@main/formats/core/files'
import { PRINTABLES, printoutOf } from '@main/print/printables'
import type { paperShellRequests } from '@shared/contract/paper'
import type { Printout } from '@shared/print/printouts'
import { refuse } from '@shared/refusal'
import { askWhereToSave } from '../core/dialogs'
import type { Service } from '../core/handlers'
import { pdfOf, sendToPrinter } from '../paper/pdf'
import { printedTile } from '../paper/tiles'
import { pictureResponse } from './pictures'
import { route } from '../core/protocol'

const PDFS = { name: 'PDF documents', extensions: ['pdf'] }

export const paperService: Service<typeof paperShellRequests> = (shell) => {
  let printout: Printout | undefined
  /** What the GM is looking at in the preview, kept so that those very bytes are saved. */
  let proof: Uint8Array | undefined

  const latest = (): { printout: Printout; pdf: Uint8Array } =>
    printout && proof ? { printout, pdf: proof } : refuse('The pages are not ready yet.')
  const discard = (): void => {
    shell.host.jobs.cancel('printout')
    printout = proof = undefined
  }
  shell.session.on('closing', discard)
  route('paper', 'picture', ([hash]) => pictureResponse(shell.host.store, hash))
  route('paper', 'tile', (parts) => printout && printedTile(shell.host.store, printout, parts))

  return {
    'print.choices': ({ kind, near }) =>
      PRINTABLES[kind].choices(shell.host.campaign.dispatcher.draft(), near),
    'print.proof'(order) {
      discard()
      const { campaign, jobs } = shell.host
      const pages = (printout = printoutOf(campaign.dispatcher.draft(), order))
      return jobs.run('printout', async (signal) => {
        const pdf = await pdfOf(pages, { signal })
        signal.throwIfAborted()
        return (proof = pdf)
      })
    },
    async 'print.save'() {
      const { printout, pdf } = latest()
      const path = await askWhereToSave(shell, `${fileStem(printout.title)}.pdf`, PDFS)
      if (!path) return null
      writeWhole(path, pdf)
      return basename(path)
    },
    'print.send': () => sendToPrinter(latest().printout),
    'print.discard': discard,
  }
}
