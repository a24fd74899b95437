/** The paper window. It has no bridge: main calls `typeset`, waits, and prints what it finds. */
import '@fontsource-variable/alegreya'
import '@fontsource-variable/alegreya/wght-italic.css'
import '@fontsource-variable/inter'
import '@fontsource-variable/inter/wght-italic.css'
import type { HtmlDocument } from '@shared/printouts'
import { messageOf } from '@shared/refusal'
import { showDocument } from './document'

/** Gives what went wrong, if anything did. */
const typeset = (copy: HtmlDocument): Promise<string | undefined> =>
  showDocument(copy).then(() => undefined, messageOf)

Object.assign(window, { typeset })
