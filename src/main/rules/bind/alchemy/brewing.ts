/** Concoctions and Elixirs: one Ingredient, and an Interval. */
import type { Term } from '@shared/explained'
import { capitalised } from '@shared/words'
import { askNumber, pick, roll, title, toggles } from '../../core/ask'
import { SECONDS_A_DAY } from '../../core/calendar/calendar'
import { holderOf } from '../../core/items/holders'
import { dealing, lotOf, lotText, receive, talliesOf } from '../../core/items/transfer'
import type { Procedure } from '../../core/procedure'
import { present } from '../../core/table'
import { record } from '../character/narrate'
import { check } from '../checks/check'
import { illnessesOf } from '../health/sickness'
import { askElement, hasAtHand, nameOf, useUp } from '../inventory/alchemicals'
import { newThing } from '../inventory/belongings'
import { DISEASES } from '../model/diseases'
import type { Character, Table } from '../model/game'
import type { Item } from '../model/item'
import { DEFAULT_TN } from '../model/outcome'
import { ELEMENTS } from '../model/traits'
import type { Element } from '../model/traits'
import type { MenuItem } from '../prompts/menu'
import { takeAnInterval } from '../prompts/work'
import { mishap } from './mishaps'
import { askWorkplace } from './workbench'

export function produce(table: Table, who: Character, item: Item, remark = ''): Procedure {
  const lot = lotOf(item)
  return dealing(table, [holderOf(who)], function* () {
    receive(table, holderOf(who), lot)
    const text = `${who.name} makes: ${lotText(table, lot)}.${remark}`
    return { text, tallies: talliesOf(table, 'gained', lot, who) }
  })
}

const atHand = (table: Table, who: Character): Element | undefined =>
  ELEMENTS.find((element) => hasAtHand(table, who, 'Ingredient', element))

const askTn = (fallback: number): Procedure<number> =>
  askNumber({ key: 'tn', label: 'TN', min: -20, max: 60, fallback, tucked: true })

export const concoct: MenuItem = {
  id: 'concoct',
  label: 'Make a Concoction',
  hint: 'It gives +1 to its Sphere, for one spell.',
  *run(table, who) {
    const element = yield* askElement('Of', atHand(table, who))
    const name = nameOf(element, 'Concoction')
    yield* useUp(table, who, 'Ingredient', [element])
    const [extra, tn] = [yield* askWorkplace(), yield* askTn(10)]
    const making = { name, attribute: 'intelligence', skill: 'crafts' } as const
    const { margin } = yield* check(table, who, { ...making, tn, extra })
    const item = newThing(table, name)
    if (margin < 0) yield* mishap(table, who, { spheres: [element], level: 1 }, margin)
    if (margin === 0) {
      const days = yield* roll({ key: 'rot', label: 'Days until it rots', dice: '1D6', gm: true })
      item.rotsAt = table.now + days.total * SECONDS_A_DAY
    }
    if (margin >= 0) yield* produce(table, who, item, margin === 0 ? ' It will not keep.' : '')
    yield* takeAnInterval(table)
  },
}

const STILLROOMS: Term[] = [
  { source: 'Kitchen', value: 0 },
  { source: 'Camp kit', value: -1 },
  { source: 'Workshop', value: 1 },
  { source: 'Fine workshop', value: 2 },
]

const HELPS = ['Spare Ingredient', 'Library'].map((value) => ({ value, label: `${value} +1` }))

function* askRemedy(table: Table, who: Character): Procedure<{ element: Element; tn: number }> {
  const remedies = DISEASES.flatMap(({ name, cure, tn }) =>
    cure.map((element) => ({ name, element, tn })),
  )
  const ills = present(table).flatMap(({ sheet }) => illnessesOf(sheet).map(({ name }) => name))
  const wanted = remedies.filter(({ name }) => ills.includes(name))
  const other = { name: 'A poison, or another ill', element: undefined, tn: DEFAULT_TN }
  const { element, tn } = yield* pick({
    key: 'against',
    label: 'Against',
    from: [...remedies, other],
    option: ({ name, element, tn }) => ({
      value: `${name} ${element ?? ''}`.trim(),
      label: element ? `${name}: ${capitalised(element)}, TN ${tn}` : name,
    }),
    fallback:
      wanted.find((it) => !hasAtHand(table, who, 'Elixir', it.element)) ?? wanted[0] ?? other,
  })
  return { element: element ?? (yield* askElement('Of', atHand(table, who))), tn: yield* askTn(tn) }
}

export const brewElixir: MenuItem = {
  id: 'brew-elixir',
  label: 'Brew an Elixir',
  hint: 'The disease sets its Sphere and the TN.',
  *run(table, who) {
    const { element, tn } = yield* askRemedy(table, who)
    const name = nameOf(element, 'Elixir')
    yield* title(`${who.name} brews: ${name}`)
    const workplace = yield* askWorkplace(STILLROOMS)
    const helps = yield* toggles({ key: 'helps', label: '', options: HELPS })
    const spare = helps.includes('Spare Ingredient') ? [element] : []
    yield* useUp(table, who, 'Ingredient', [element, ...spare])
    const extra = [...workplace, ...helps.map((source) => ({ source, value: 1 }))]
    const brewing = { name, attribute: 'intelligence', skill: 'cultivation' } as const
    const { outcome } = yield* check(table, who, { ...brewing, tn, extra })
    if (outcome === 'prize') yield* produce(table, who, newThing(table, name))
    else if (outcome === 'danger')
      record(table, 'supplies', who, `${who.name} wastes the Ingredient.`)
    else
      yield* produce(
        table,
        who,
        { ...newThing(table, name), rotsAt: table.now + 2 * SECONDS_A_DAY },
        ' It will keep for two days.',
      )
    yield* takeAnInterval(table)
  },
}
