import { basename } from 'node:path'
import { fileStem, writeWhole } from '@main/formats/core/files'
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
  let wanted = new AbortController()

  const latest = (): { printout: Printout; pdf: Uint8Array } =>
    printout && proof ? { printout, pdf: proof } : refuse('The pages are not ready yet.')
  const discard = (): void => {
    shell.session.jobs.stop('printout')
    wanted.abort()
    wanted = new AbortController()
    printout = proof = undefined
  }
  shell.session.on('closing', discard)
  route('paper', 'picture', ([hash]) => pictureResponse(shell.host.store, hash))
  route('paper', 'tile', (parts) => printout && printedTile(shell.host.store, printout, parts))

  return {
    async 'print.choices'({ kind, near }) {
      const { campaign } = shell.host
      const { PRINTABLES } = await import('@main/print/printables')
      return PRINTABLES[kind].choices(campaign.dispatcher.draft(), near)
    },
    async 'print.proof'(order) {
      discard()
      const [{ lender }, { signal }] = [shell.host, wanted]
      try {
        const pages = await shell.session.run('printout', 'printout', order, { lender })
        if (!pages || signal.aborted) return null
        const pdf = await pdfOf((printout = pages), { signal })
        return signal.aborted ? null : (proof = pdf)
      } catch (error) {
        if (signal.aborted) return null
        throw error
      }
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
