import type { HtmlDocument } from '@shared/print/printouts'
import { addStyle, settle } from './settle'

/** The document's own `@page` rule may change the margins, but not the paper. */
export async function showDocument({ html, paper }: HtmlDocument): Promise<void> {
  const source = new DOMParser().parseFromString(html, 'text/html')
  document.title = source.title
  addStyle(`@page {
    margin: 0.75in;
    @bottom-center { content: counter(page); font: 8pt 'Inter Variable'; color: #555 }
  }`)
  document.head.append(...source.head.querySelectorAll('style'))
  addStyle(`@page { size: ${paper} }`)
  document.body.replaceWith(source.body)
  for (const folded of document.querySelectorAll<HTMLDetailsElement>('details:not(.quiet)'))
    folded.open = true
  await settle()
}
