/** The paper window. It has no bridge: main calls `typeset`, waits, and prints what it finds. */
import '@fontsource-variable/alegreya'
import '@fontsource-variable/alegreya/wght-italic.css'
import '@fontsource-variable/inter'
import '@fontsource-variable/inter/wght-italic.css'
import type { Copy } from '@shared/print/printouts'
import { messageOf } from '@shared/refusal'
import { showDocument } from './document'

async function show(copy: Copy, isForPrinter: boolean): Promise<void> {
  if ('html' in copy) return showDocument(copy)
  // Loaded only now, since its style sheets would spoil a document that brings its own.
  const { showPrintout } = await import('./printout')
  return showPrintout(copy, isForPrinter)
}

/** Gives what went wrong, if anything did. */
const typeset = (copy: Copy, isForPrinter: boolean): Promise<string | undefined> =>
  show(copy, isForPrinter).then(() => undefined, messageOf)

Object.assign(window, { typeset })
