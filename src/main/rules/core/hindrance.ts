/** Cover and darkness, in games where each is a plain penalty. */
import type { Term } from '@shared/explained'
import { signed } from '@shared/words'
import { confirm } from './ask'
import type { Procedure } from './procedure'

/** Ticked if the map says that it applies, and otherwise kept behind "More". */
export function* askHindrance(
  { source, value }: Term,
  applies: unknown,
  { tucked = !applies, row }: { tucked?: boolean; row?: string } = {},
): Procedure<Term[]> {
  if (value === 0) return []
  const prompt = { key: source.toLowerCase(), label: `${source} ${signed(value)}`, tucked, row }
  return (yield* confirm({ ...prompt, fallback: Boolean(applies) })) ? [{ source, value }] : []
}
