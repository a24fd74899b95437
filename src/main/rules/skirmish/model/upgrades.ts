/** What earlier releases stored, one version at a time. Each list only grows. */
import { countedInTheBook, fromTheBook } from '../../core/items/outfit'
import type { Upgrade } from '../../core/records'
import { kit } from './catalogue'

interface SheetV1 {
  gear?: { name: string; size?: string; isWorn?: boolean }[]
  draughts?: number
  rations?: number
}

const shareItems = ({ gear = [], draughts, rations, ...sheet }: SheetV1): unknown => ({
  ...sheet,
  gear: [
    ...gear.map(({ name, size = 'M', isWorn }) =>
      fromTheBook(kit, name, { size, place: isWorn ? 'worn' : 'carried' }),
    ),
    ...countedInTheBook(kit, 'healing draught', draughts),
    ...countedInTheBook(kit, 'ration', rations),
  ],
})

export const sheetUpgrades: Upgrade[] = [shareItems]
