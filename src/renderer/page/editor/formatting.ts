/** What the toolbar and its keys do to the text. */
import { EditorSelection } from '@codemirror/state'
import type { Command } from '@codemirror/view'

/** Puts a mark either side of the selection, or of some words to type over. */
export const wrap =
  (mark: string, standIn: string): Command =>
  (view) => {
    view.dispatch(
      view.state.changeByRange(({ from, to }) => {
        const selected = view.state.sliceDoc(from, to)
        const words = selected.trim() || standIn
        const start = selected.trim() ? from + selected.indexOf(words) : from
        const end = start + selected.trim().length
        return {
          changes: { from: start, to: end, insert: mark + words + mark },
          range: EditorSelection.range(start + mark.length, start + mark.length + words.length),
        }
      }),
    )
    return true
  }

export const startLines =
  (mark: string): Command =>
  (view) => {
    const { doc, selection } = view.state
    const [first, last] = [doc.lineAt(selection.main.from), doc.lineAt(selection.main.to)]
    const changes = view.state.changes(
      Array.from({ length: last.number - first.number + 1 }, (_, at) => ({
        from: doc.line(first.number + at).from,
        insert: mark,
      })),
    )
    view.dispatch({ changes, selection: selection.map(changes, 1) })
    return true
  }

const LINE_MARKS = /^[\s>]*?(?:(?:[-*+]|\d+[.)]) (?:\[.\] )?|(?:> ?)+(?![\s>]*(?:[-*+]|\d+[.)]) ))/

/** Enter carries a list or a quote on to the next line. On an empty item, it ends it. */
export const continueMarks: Command = (view) => {
  const { head, empty } = view.state.selection.main
  const line = view.state.doc.lineAt(head)
  const [marks] = LINE_MARKS.exec(line.text) ?? []
  if (!marks || !empty || head < line.from + marks.length) return false
  const next = marks.replace(/\d+/, (number) => `${Number(number) + 1}`).replace(/\[.\]/, '[ ]')
  const [from, insert] = marks === line.text ? [line.from, '\n'] : [head, `\n${next}`]
  view.dispatch({
    changes: { from, to: head, insert },
    selection: { anchor: from + insert.length },
    scrollIntoView: true,
  })
  return true
}
