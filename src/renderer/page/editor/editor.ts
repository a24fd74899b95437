/** CodeMirror, which is loaded only once something is to be written. */
import { defaultKeymap, history, historyKeymap, isolateHistory } from '@codemirror/commands'
import { Transaction } from '@codemirror/state'
import { EditorView, keymap, placeholder } from '@codemirror/view'
import { mendLines } from '@shared/markdown/mend'
import { continueMarks, startLines, wrap } from './formatting'
import { linkCompletion, startLink } from './links'
import type { LinkSource } from './links'
import { looks } from './looks'

const FORMATS = {
  bold: wrap('**', 'bold'),
  italic: wrap('*', 'italic'),
  secret: wrap('%%', 'secret'),
  heading: startLines('## '),
  list: startLines('- '),
  task: startLines('- [ ] '),
  boxed: startLines('> '),
  link: startLink,
}

export type Format = keyof typeof FORMATS

export interface EditorOptions {
  text: string
  label: string
  hint: string
  links: LinkSource
  onChange(text: string): void
  /** Files were pasted or dropped. */
  onFiles(files: File[]): void
  /** The broken lines of pasted text were joined. */
  onMend(): void
}

export interface Editor {
  /** Shows text that came from elsewhere, such as Undo. */
  show(text: string): void
  insert(text: string): void
  format(format: Format): void
  focus(): void
  destroy(): void
}

/** The text goes in as it was, and is then mended, so that one undo gives back the original. */
function pasteMended(view: EditorView, pasted: string): boolean {
  const mended = mendLines(pasted)
  if (mended === pasted) return false
  const { from } = view.state.selection.main
  view.dispatch(view.state.replaceSelection(pasted), { userEvent: 'input.paste' })
  view.dispatch({
    changes: { from, to: view.state.selection.main.head, insert: mended },
    selection: { anchor: from + mended.length },
    annotations: isolateHistory.of('full'),
    scrollIntoView: true,
  })
  return true
}

export function createEditor(parent: HTMLElement, options: EditorOptions): Editor {
  let shown = options.text

  function takeFiles(event: Event, data: DataTransfer | null): boolean {
    if (!data?.files.length) return false
    event.stopPropagation()
    options.onFiles([...data.files])
    return true
  }

  const view = new EditorView({
    parent,
    doc: options.text,
    extensions: [
      looks,
      history(),
      linkCompletion(options.links),
      placeholder(options.hint),
      keymap.of([
        { key: 'Enter', run: continueMarks },
        { key: 'Mod-b', run: FORMATS.bold },
        { key: 'Mod-i', run: FORMATS.italic },
        ...historyKeymap,
        ...defaultKeymap.filter(({ key, mac }) => key !== 'Escape' && mac !== 'Ctrl-k'),
      ]),
      EditorView.contentAttributes.of({ 'aria-label': options.label, tabindex: '0' }),
      EditorView.domEventHandlers({
        drop: (event) => takeFiles(event, event.dataTransfer),
        paste(event, view) {
          const text = event.clipboardData?.getData('text/plain')
          // A word processor offers a picture of the words beside the words themselves.
          const hasWords = text && event.clipboardData?.types.includes('text/rtf')
          if (!hasWords && takeFiles(event, event.clipboardData)) return true
          if (!text || !pasteMended(view, text)) return false
          options.onMend()
          return true
        },
      }),
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        const isOwn = transactions.some((each) => !each.annotation(Transaction.remote))
        if (docChanged && isOwn) options.onChange((shown = state.doc.toString()))
      }),
    ],
  })

  return {
    show(text) {
      if (text === shown) return
      shown = text
      const doc = view.state.toText(text)
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert: doc },
        selection: { anchor: Math.min(view.state.selection.main.head, doc.length) },
        annotations: [Transaction.remote.of(true), Transaction.addToHistory.of(false)],
      })
    },
    insert(text) {
      view.focus()
      view.dispatch(view.state.replaceSelection(text), { scrollIntoView: true })
    },
    format(format) {
      view.focus()
      FORMATS[format](view)
    },
    focus: () => view.focus(),
    destroy: () => view.destroy(),
  }
}
