import type { Block, Slot } from '@shared/blocks'
import type { CharacterSheet } from '@shared/print/printouts'

/** Enough for the strongest, since nobody knows yet who will fill the sheet in. */
const BLANK_SLOTS = 16

const FREE: Slot = { kind: 'empty', label: '' }

/** What is left of a block once its values are rubbed out, if that is of any use. */
function erasedBlock(block: Block): Block | [] {
  const unfilled = (labelled: { label: string }[]): Block => ({
    kind: 'stats',
    look: 'grid',
    stats: labelled.map(({ label }) => ({ label, text: '' })),
  })
  switch (block.kind) {
    case 'stats':
      return unfilled(block.stats)
    case 'gauges':
      // A gauge that fills up is as long for everyone. One that runs down depends on who it is.
      return block.gauges.every(({ fillsUp }) => fillsUp) ? block : unfilled(block.gauges)
    case 'body':
      return { ...block, parts: block.parts.map((part) => ({ ...part, text: '', tone: 'faint' })) }
    default:
      return []
  }
}

export const erased = ({ summary, slots, groups, panels }: CharacterSheet): CharacterSheet => ({
  name: '',
  player: '',
  icon: '',
  portrait: null,
  summary: summary.flatMap(erasedBlock),
  slots: slots.slice(0, 1).map(() => Array.from({ length: BLANK_SLOTS }, () => FREE)),
  groups: groups.map(({ title, entries }) => ({
    title,
    entries: entries.map((entry) => ({ ...entry, text: '' })),
  })),
  panels: panels.flatMap(({ title, blocks }) => {
    const figures = blocks.filter(({ kind }) => kind === 'body').flatMap(erasedBlock)
    return figures.length > 0 ? { title, blocks: figures } : []
  }),
})
