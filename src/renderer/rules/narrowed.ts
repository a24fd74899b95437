import type { Block, Panel } from '@shared/blocks'
import { folded } from '@shared/words'

type IsSought = (...texts: (string | undefined)[]) => boolean

/** The block with only the parts that were sought, if there are any. */
function narrowedBlock(block: Block, isSought: IsSought): Block | [] {
  const some = <Part>(parts: Part[], rest: (kept: Part[]) => Block): Block | [] =>
    parts.length > 0 ? rest(parts) : []
  if (isSought()) return block
  switch (block.kind) {
    case 'table': {
      const withHeadings = (row: string[]): string[] =>
        row.map((cell, at) => cell && `${block.columns[at]} ${cell}`)
      const rows = block.rows.filter((row) => isSought(...withHeadings(row)))
      return some(rows, (rows) => ({ ...block, rows }))
    }
    case 'lines':
      return some(
        block.lines.filter(({ label, text }) => isSought(label, text)),
        (lines) => ({ ...block, lines }),
      )
    case 'list':
      return some(
        block.items.filter(({ text, detail }) => isSought(text, detail)),
        (items) => ({ ...block, items }),
      )
    default:
      return block.kind === 'text' && isSought(block.text) ? block : []
  }
}

/** The rows that have every word of the query in them, or in the headings over them. */
export function narrowed(panels: Panel[], query: string): Panel[] {
  const words = folded(query).split(' ')
  return panels
    .map((panel) => ({
      ...panel,
      blocks: panel.blocks.flatMap((block) =>
        narrowedBlock(block, (...texts) => {
          const text = folded([panel.title, block.title, ...texts].join(' '))
          return words.every((word) => text.includes(word))
        }),
      ),
    }))
    .filter(({ blocks }) => blocks.length > 0)
}
