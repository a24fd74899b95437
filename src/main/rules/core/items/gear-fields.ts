/** A character's gear and coins as fields: for the editor, and as the columns of a table. */
import { capitalised } from '@shared/words'
import { addCoins, MOST_COINS } from '../currency'
import type { Currency } from '../currency'
import { numberField, textField } from '../fields'
import type { Field } from '../fields'
import { CARRIED } from '../item'
import type { Item } from '../item'
import type { Game, Table } from '../table'
import { allNamesOf, gearText, itemText, lexiconOf, readGear, thingsToCarry } from './gear-text'
import { stow } from './stacks'

interface Section<G extends Game> extends Pick<
  Field,
  'key' | 'label' | 'aliases' | 'hint' | 'group' | 'appliesTo'
> {
  placeholder: string
  /** Which of their gear it lists. */
  holds(item: G['sheet']['gear'][number]): boolean
  /** An item as the list words it, where its owner's sheet makes something needless to say. */
  shown?(sheet: G['sheet'], item: G['sheet']['gear'][number]): Item
  /** Whether something named again goes back where it was, rather than where `equip` put it. */
  keepsPlace?(was: Item, now: Item): boolean
  /** Puts each thing named to use. Left out, the game's usual way does. */
  equip?(sheet: G['sheet'], stack: G['sheet']['gear'][number]): void
}

const inUseFirst = (gear: Item[]): Item[] =>
  gear.toSorted((a, b) => Number(a.place === CARRIED) - Number(b.place === CARRIED))

/** One part of their gear as a typed list. Whatever is named that belongs to another goes there. */
export function sectionField<G extends Game>(table: Table<G>, section: Section<G>): Field<G> {
  const { fitted, equip: usualEquip } = table.ruleset.gear
  const { holds, shown = (_, item) => item, equip = usualEquip, keepsPlace, ...described } = section
  const listed = (sheet: G['sheet']): Item[] => inUseFirst(sheet.gear.filter(holds))
  return textField<G>({
    ...described,
    entries: () =>
      thingsToCarry(table)
        .filter((entry) => holds(table.ruleset.gear.make(entry)))
        .map(allNamesOf),
    read: ({ sheet }) =>
      gearText(
        lexiconOf(table),
        listed(sheet).map((item) => shown(sheet, item)),
      ),
    write({ sheet }, text) {
      const lexicon = lexiconOf(table)
      const { gear, coins } = readGear(lexicon, text)
      const wording = (item: Item): string => itemText(lexicon, { ...shown(sheet, item), count: 1 })
      const old = new Set(listed(sheet))
      const byWording = Map.groupBy(old, wording)
      sheet.gear = sheet.gear.filter((item) => !old.has(item))
      for (const typed of gear) {
        // What is named as it was keeps all that its words do not say, such as how it is loaded.
        const was = old.size > 0 ? byWording.get(wording(typed))?.shift() : undefined
        const item = was ? { ...was, count: typed.count } : (fitted?.(sheet, typed) ?? typed)
        const stack = stow(sheet.gear, item)
        equip?.(sheet, stack)
        if (was && was.place !== CARRIED && keepsPlace?.(was, stack)) stack.place = was.place
      }
      addCoins(sheet.coins, coins)
    },
  })
}

export function coinFields({ coins, decimal }: Currency, group: string): Field[] {
  const unit = decimal ? 100 : 1
  const money = decimal && {
    key: `${decimal.word}s`,
    label: `${capitalised(decimal.word)}s`,
    aliases: [decimal.sign, 'Money', 'Cash'],
  }
  return coins.map(({ key, label }) =>
    numberField({
      ...(money ?? { key, label }),
      group,
      isTally: true,
      min: 0,
      max: MOST_COINS / unit,
      fractional: Boolean(decimal),
      read: ({ sheet }) => (sheet.coins[key] ?? 0) / unit,
      write: ({ sheet }, amount) => void (sheet.coins[key] = Math.round(amount * unit)),
    }),
  )
}
