/** Markdown set so that it reads much as it will show, with every mark still there to edit. */
import {
  defineLanguageFacet,
  HighlightStyle,
  Language,
  syntaxHighlighting,
} from '@codemirror/language'
import type { Extension } from '@codemirror/state'
import { Decoration, EditorView, MatchDecorator, ViewPlugin, WidgetType } from '@codemirror/view'
import { tags } from '@lezer/highlight'
import { GFM, parser } from '@lezer/markdown'
import { PICTURE_ADDRESS } from '@shared/markdown/references'

const highlighting = HighlightStyle.define([
  { tag: [tags.heading1, tags.heading2, tags.heading3], font: '700 1.25rem var(--font-display)' },
  { tag: [tags.heading, tags.strong], fontWeight: '700' },
  { tag: tags.emphasis, fontStyle: 'italic' },
  { tag: tags.strikethrough, textDecoration: 'line-through' },
  { tag: tags.quote, fontFamily: 'var(--font-display)', fontSize: '1.1rem' },
  { tag: tags.monospace, fontFamily: 'monospace', fontSize: '0.93rem' },
  { tag: [tags.processingInstruction, tags.url, tags.contentSeparator], color: 'var(--ink-soft)' },
])

/** Stands in for a stored picture's long address. */
class Thumbnail extends WidgetType {
  constructor(private readonly src: string) {
    super()
  }

  override eq({ src }: Thumbnail): boolean {
    return src === this.src
  }

  toDOM(): HTMLElement {
    return Object.assign(new Image(), { src: this.src, alt: 'Picture', className: 'cm-picture' })
  }
}

function decorating(
  regexp: RegExp,
  decoration: (found: string) => Decoration,
  isAtomic = false,
): Extension {
  const decorator = new MatchDecorator({ regexp, decoration: ([found]) => decoration(found) })
  return ViewPlugin.define(
    (view) => ({
      marks: decorator.createDeco(view),
      update(update) {
        this.marks = decorator.updateDeco(update, this.marks)
      },
    }),
    {
      decorations: ({ marks }) => marks,
      provide: (plugin) =>
        isAtomic
          ? EditorView.atomicRanges.of((view) => view.plugin(plugin)?.marks ?? Decoration.none)
          : [],
    },
  )
}

const marked = (regexp: RegExp, name: string): Extension =>
  decorating(regexp, () => Decoration.mark({ class: name }))

const theme = EditorView.theme({
  '&': {
    height: '100%',
    border: '1px solid var(--line-strong)',
    borderRadius: '0.45rem',
    background: 'var(--well)',
  },
  '&.cm-focused': { outline: '2px solid var(--accent-line)', outlineOffset: '-1px' },
  '.cm-scroller': { font: 'inherit', lineHeight: '1.5' },
  '.cm-content': { padding: '0.5rem 0', caretColor: 'var(--ink)' },
  '.cm-line': { padding: '0 0.6rem', unicodeBidi: 'plaintext' },
  '.cm-placeholder': { color: 'var(--ink-soft)', fontStyle: 'italic' },
  '.cm-link, .cm-link *': { color: 'var(--accent-ink)' },
  '.cm-secret': { borderRadius: '0.25em', background: 'var(--arcane-wash)' },
  '.cm-picture': { height: '5rem', maxWidth: '70%', objectFit: 'contain', verticalAlign: 'middle' },
  '.cm-tooltip.cm-tooltip-autocomplete': {
    overflow: 'hidden',
    border: '1px solid var(--line-strong)',
    borderRadius: 'var(--radius)',
    background: 'var(--raised)',
    boxShadow: 'var(--shadow)',
    '& > ul': { font: 'inherit', maxHeight: '16rem' },
    '& > ul > li': { padding: '0.3rem 0.6rem' },
    '& > ul > li[aria-selected]': { background: 'var(--accent-wash)', color: 'var(--accent-ink)' },
  },
  '.cm-completionDetail': {
    color: 'var(--ink-soft)',
    fontSize: 'var(--small)',
    fontStyle: 'normal',
  },
})

export const looks: Extension = [
  new Language(defineLanguageFacet(), parser.configure(GFM)),
  syntaxHighlighting(highlighting),
  marked(/\[\[[^[\]]+\]\]/g, 'cm-link'),
  marked(/%%.*?(?:%%|$)|\[!secret\]/g, 'cm-secret'),
  decorating(
    new RegExp(PICTURE_ADDRESS, 'g'),
    (src) => Decoration.replace({ widget: new Thumbnail(src) }),
    true,
  ),
  EditorView.lineWrapping,
  EditorView.perLineTextDirection.of(true),
  theme,
]
