import type { ActionCall } from '@shared/calls'

const RENAMED: Partial<Record<string, string>> = { 'give-item': 'give', 'drop-item': 'drop' }

/** Two games had their own actions for gear, which named an item "dagger|M|worn" or "25 shells". */
export function withSharedGear(call: ActionCall): ActionCall {
  const { id, answers: { item, size, ware, ...answers } = {} } = call
  const shared = RENAMED[id]
  if (shared)
    return {
      ...call,
      id: shared,
      answers: { ...answers, ...(item && { item: String(item).replace(/\|.*/, '') }), count: 1 },
    }
  if (id === 'add-item')
    return { ...call, id: 'acquire', answers: { gear: size ? `${item} (${size})` : `${item}` } }
  // Format 1 gave a condition's length in intervals, with 0 for no end.
  if (id === 'condition' && 'span' in answers && !('lasts' in answers))
    return { ...call, answers: { ...answers, lasts: answers.span ? 'watches' : 'lifted' } }
  const [, box] = /^\d+ (cartridge|shell)s$/.exec(String(ware)) ?? []
  return id === 'buy' && box ? { ...call, answers: { ware: box } } : call
}
