/** What earlier releases stored, one version at a time. Each list only grows. */
import { countedInTheBook, fromTheBook } from '../../core/items/outfit'
import { entriesOf } from '../../core/list-text'
import type { Upgrade } from '../../core/records'
import { kit } from './gear'

interface SheetV1 {
  arms?: {
    name: string
    fired?: number
    isUncocked?: boolean
    dropped?: { at: object | null } | null
  }[]
  readied?: string
  armour?: string
  rations?: number
  kit?: string
}

/** Other kit was free text, so none of it becomes a weapon, and a long entry is parted. */
const plainThings = (text: string): unknown[] =>
  entriesOf(text)
    .flatMap((entry) => entry.match(/\S.{0,119}/gu) ?? [])
    .map((name) => ({ name }))

function shareItems({
  arms = [],
  readied,
  armour,
  rations,
  kit: other = '',
  ...sheet
}: SheetV1): unknown {
  const weapons = arms.map(({ name, fired, isUncocked, dropped }) =>
    fromTheBook(kit, name, {
      place: dropped ? 'dropped' : name === readied ? 'hand' : 'carried',
      state: { fired, isUncocked, fellAt: dropped?.at ?? undefined },
    }),
  )
  const worn = armour ? [fromTheBook(kit, armour, { place: 'worn' })] : []
  return {
    ...sheet,
    gear: [...weapons, ...worn, ...plainThings(other), ...countedInTheBook(kit, 'ration', rations)],
  }
}

export const sheetUpgrades: Upgrade[] = [shareItems]
