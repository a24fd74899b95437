/** Making a player's character, ready to fight. */
import { z } from 'zod'
import data from '@resources/skirmish/outfits.json'
import { count, listed } from '@shared/words'
import type { TableAction } from '../../core/action'
import { confirm, pick, sayWhatIsLeft } from '../../core/ask'
import { askName } from '../../core/ask-name'
import { catalogue } from '../../core/catalogue'
import { changeCount, RATION } from '../../core/items/supplies'
import { entryNamed } from '../../core/list-text'
import { STARTING_RATIONS } from '../../core/starting-rations'
import { allLessons, SCHOOLS } from '../model/catalogue'
import { sheetSchema } from '../model/game'
import type { Character, Table } from '../model/game'
import { acquire, whyNotLearn } from './learning'
import { points, spellsOf, worn } from './numbers'

const CLASS_ICONS = new Map([
  ['Fighter', 'visored-helm'],
  ['Wizard', 'wizard-face'],
  ['Priest', 'monk-face'],
  ['Rogue', 'hooded-assassin'],
])

/** What to learn first, in order: later gear takes the place of earlier. */
const outfits = catalogue(
  z.object({ classes: z.record(z.string(), z.array(z.string())), otherwise: z.array(z.string()) }),
  data,
)

export function enrol(table: Table, name: string, species: string, className: string): Character {
  const sheet = sheetSchema.parse({ className, species })
  changeCount(table, sheet, RATION, STARTING_RATIONS)
  return table.add({ name, role: 'player', icon: CLASS_ICONS.get(className), sheet })
}

/** Spends the starting points as the class usually does, as far as the species lets them go. */
export function outfit(table: Table, hero: Character): void {
  const { classes, otherwise } = outfits()
  const usual = new Map(Object.entries(classes)).get(hero.sheet.className) ?? otherwise
  for (const name of usual) {
    const lesson = entryNamed(allLessons(table), name)
    if (lesson && !whyNotLearn(table, hero, lesson)) acquire(table, hero, lesson)
  }
}

export const newAdventurer: TableAction<Table> = {
  id: 'new-adventurer',
  label: 'New adventurer',
  icon: 'swordman',
  place: 'party',
  isForm: true,
  *run(table) {
    const heroName = yield* askName()
    const { classes, species } = table.memory
    const people = yield* pick({
      key: 'species',
      label: 'Species',
      from: species,
      option: ({ name }) => ({ value: name, label: name }),
      fallback: species[0],
      none: 'There are no species. Add one under Rules, in the Workshop.',
    })
    const taken = table.characters('player').map(({ sheet }) => sheet.className)
    const calling = yield* pick({
      key: 'class',
      label: 'Class',
      from: classes,
      option: ({ name }) => ({ value: name, label: name }),
      fallback: classes.find(({ name }) => !taken.includes(name)) ?? classes[0],
      none: 'There are no classes. Add one under Rules, in the Workshop.',
    })
    const isOutfitted = yield* confirm({
      key: 'outfit',
      label: 'Spend the points on the usual gear',
      fallback: true,
    })
    const hero = enrol(table, heroName, people.name, calling.name)
    if (isOutfitted) outfit(table, hero)
    const left = SCHOOLS.map((school) => ({
      school,
      amount: points(table, hero.sheet, school),
    })).filter(({ amount }) => amount > 0)
    const unspent = listed(left.map(({ school, amount }) => count(amount, `${school} point`)))
    yield* sayWhatIsLeft(
      unspent ? `Unspent: ${unspent}. They are spent on the sheet.` : 'Every point is spent.',
      left.length,
    )
    const kit = [...worn(hero.sheet), ...spellsOf(table, hero.sheet)].map(({ name }) => name)
    table.log({
      kind: 'character',
      audience: 'everyone',
      text: `${hero.name} joins the party, with ${listed(kit) || 'skill points to spend'}.`,
      who: [hero],
    })
  },
}
