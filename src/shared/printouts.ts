/** What main hands the paper window to typeset. */
import type { PaperSize } from './paper'

/** A self-contained page of HTML, such as an exported log. Its scripts are not run. */
export interface HtmlDocument {
  html: string
  paper: PaperSize
}
