import type { Panel } from '@shared/blocks'

/** Whether a panel needs the whole width, where panels would otherwise stand side by side. */
export const isWide = ({ blocks }: Panel): boolean =>
  blocks.some(
    (block) =>
      block.kind === 'graph' ||
      (block.kind === 'list' && block.items.some(({ stack }) => stack)) ||
      (block.kind === 'table' && block.columns.length > 4),
  )
