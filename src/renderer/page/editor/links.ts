/** Completion for `[[`. */
import { autocompletion, pickedCompletion, startCompletion } from '@codemirror/autocomplete'
import type { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete'
import type { Extension } from '@codemirror/state'
import type { Command, EditorView } from '@codemirror/view'
import type { Option } from '@shared/actions'

/** What could stand between the brackets, best first, given what has been typed there. */
export type LinkSource = (typed: string) => Promise<Option[]>

function accept(
  view: EditorView,
  chosen: Completion,
  target: string,
  from: number,
  to: number,
): void {
  const { doc } = view.state
  // The link may be closed already, with or without words of its own.
  const [rest = '', words = ''] =
    /^[^[\]|]*(\|[^[\]]*)?\]\]/.exec(doc.sliceString(to, doc.lineAt(to).to)) ?? []
  const insert = `${words ? target.split('|')[0] + words : target}]]`
  view.dispatch({
    changes: { from, to: to + rest.length, insert },
    selection: { anchor: from + insert.length },
    userEvent: 'input.complete',
    annotations: pickedCompletion.of(chosen),
    scrollIntoView: true,
  })
}

export function linkCompletion(source: LinkSource): Extension {
  async function complete(context: CompletionContext): Promise<CompletionResult | null> {
    const opened = context.matchBefore(/\[\[[^[\]|]*/)
    if (!opened) return null
    const options = (await source(opened.text.slice(2))).map(
      ({ value, label, hint }): Completion => ({
        label,
        detail: hint,
        apply: (view, chosen, from, to) => accept(view, chosen, value, from, to),
      }),
    )
    return { from: opened.from + 2, options, filter: false }
  }
  return autocompletion({ override: [complete], icons: false, activateOnTypingDelay: 30 })
}

/** Any words that are selected become the link's own. */
export const startLink: Command = (view) => {
  const { from, to } = view.state.selection.main
  const words = view.state.sliceDoc(from, to)
  view.dispatch({
    changes: { from, to, insert: `[[${words && `|${words}`}]]` },
    selection: { anchor: from + 2 },
  })
  return startCompletion(view)
}
