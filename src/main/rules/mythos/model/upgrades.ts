/** What earlier releases stored, one version at a time. Each list only grows. */
import { readNumber } from '@shared/words'
import type { Item } from '../../core/item'
import { countedInTheBook, fromTheBook } from '../../core/items/outfit'
import { stow } from '../../core/items/stacks'
import type { Upgrade } from '../../core/records'
import { things } from './things'

const countNights = ({ careMinutes, ...sheet }: { careMinutes?: number }): unknown => ({
  ...sheet,
  careNights: careMinutes && Math.floor(careMinutes / 1440),
})

interface SheetV2 {
  possessions?: string[]
  doses?: string[]
  rations?: number
}

/** A possession was a name, which might give a weapon's Harm. */
function possession(entry: string): Item {
  const [, name = entry, harm, skill] =
    /^(.+) \(harm ([^,]+)(?:, skill (.+))?\)$/.exec(things.respell(entry)) ?? []
  return fromTheBook(things, name, harm ? { weapon: { harm: readNumber(harm), skill } } : {})
}

function shareItems({ possessions = [], doses = [], rations, ...sheet }: SheetV2): unknown {
  const gear: Item[] = []
  for (const entry of possessions) stow(gear, possession(entry))
  return {
    ...sheet,
    gear: [...gear, ...countedInTheBook(things, 'ration', rations)],
    doses: doses.map(possession),
  }
}

export const sheetUpgrades: Upgrade[] = [countNights, shareItems]
