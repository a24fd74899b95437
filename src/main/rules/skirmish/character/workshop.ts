/** Editing the campaign's classes and species. Every character who has one follows at once. */
import type { Block } from '@shared/blocks'
import { ROLES } from '@shared/characters'
import { refuse } from '@shared/refusal'
import { capitalised, folded, listed } from '@shared/words'
import type { TableAction } from '../../core/action'
import { askNumber, askText, choose, pick, show, title } from '../../core/ask'
import type { Procedure } from '../../core/procedure'
import { USUAL_MOVEMENT } from '../model/game'
import type { Character, Table } from '../model/game'
import { ALL_PROGRESSIONS, HIT_DICE, PROGRESSIONS, weightOf, xpToEnd } from '../model/progressions'
import type { CharacterClass, Species, Vector } from '../model/progressions'
import { fullHp } from './numbers'

const CHARTED_LEVELS = [1, 2, 3, 4, 5, 6]
const LONGEST_NAME = 40

export const xpChart = (classes: CharacterClass[]): Block => ({
  kind: 'chart',
  title: 'XP to reach each level',
  labels: CHARTED_LEVELS.map((level) => `Level ${level}`),
  series: classes.map(({ name, gains }) => ({
    label: name,
    values: CHARTED_LEVELS.map((level) => xpToEnd(gains, level - 1)),
  })),
})

const evenly = (value: number): Vector =>
  Object.fromEntries(ALL_PROGRESSIONS.map((each) => [each, value])) as Vector

function* askClass(name: string, was?: CharacterClass): Procedure<CharacterClass> {
  const gains = { ...(was?.gains ?? { ...evenly(2), hp: 6 }) }
  const options = HIT_DICE.map((sides) => ({ value: String(sides), label: `d${sides}` }))
  gains.hp = Number(
    yield* choose({ key: 'hp', label: 'Hit die', options, fallback: String(gains.hp) }),
  )
  for (const key of ALL_PROGRESSIONS.filter((each) => each !== 'hp')) {
    const prompt = { key, label: PROGRESSIONS[key], row: 'Gained each level' }
    gains[key] = yield* askNumber({ ...prompt, min: 0, max: 10, fallback: gains[key] })
  }
  const text = `X is ${weightOf(gains)}, so level 2 comes at ${xpToEnd(gains, 1)} XP.`
  yield* show({ text, blocks: [xpChart([{ name, gains }])] })
  return { name, gains }
}

function* askSpecies(name: string, was?: Species): Procedure<Species> {
  const factors = { ...(was?.factors ?? evenly(1)) }
  for (const key of ALL_PROGRESSIONS) {
    const prompt = { key, label: PROGRESSIONS[key], row: 'Multiplies the class’s gains by' }
    factors[key] = yield* askNumber({
      ...prompt,
      min: 0,
      max: 5,
      fractional: true,
      fallback: factors[key],
    })
  }
  const fallback = was?.movement ?? USUAL_MOVEMENT
  const movement = yield* askNumber({
    key: 'movement',
    label: 'Metres a round',
    min: 0,
    max: 200,
    fallback,
  })
  return { name, factors, movement }
}

interface Shelf<Entry> {
  noun: 'class' | 'species'
  /** Where a sheet names one. */
  key: 'className' | 'species'
  entries(table: Table): Entry[]
  ask(name: string, was?: Entry): Procedure<Entry>
}

function editors<Entry extends { name: string }>({
  noun,
  key,
  entries,
  ask,
}: Shelf<Entry>): TableAction<Table>[] {
  const holders = (table: Table, { name }: Entry): Character[] =>
    table.characters(...ROLES).filter(({ sheet }) => sheet[key] === name)
  const which = (table: Table): Procedure<Entry> =>
    pick({
      key: 'which',
      label: capitalised(noun),
      tucked: true,
      from: entries(table),
      option: ({ name }) => ({ value: name, label: name }),
      fallback: entries(table)[0],
      none: `There is no ${noun} yet.`,
    })

  function* save(table: Table, was?: Entry): Procedure {
    yield* title(was ? `Edit the ${was.name} ${noun}` : `New ${noun}`)
    const name = yield* askText({ key: 'name', label: 'Name', fallback: was?.name })
    const list = entries(table)
    if (name.length > LONGEST_NAME) refuse(`A name can have at most ${LONGEST_NAME} characters.`)
    if (
      folded(name) === 'none' ||
      list.some((each) => each !== was && folded(each.name) === folded(name))
    ) {
      refuse(`The name “${name}” is taken.`)
    }
    const entry = yield* ask(name, was)
    const changed = was ? holders(table, was) : []
    const lefts = changed.map(({ sheet }) => fullHp(table, sheet) - sheet.wounds)
    list.splice(was ? list.indexOf(was) : list.length, 1, entry)
    for (const [at, { sheet }] of changed.entries()) {
      sheet[key] = name
      // Their full HP may have moved, which must neither raise nor kill anyone.
      const [full, left = 0] = [fullHp(table, sheet), lefts[at]]
      sheet.wounds = left > 0 ? Math.min(sheet.wounds, full - 1) : full - left
    }
    table.log({
      kind: 'ruling',
      text: `The ${name} ${noun} is ${was ? 'changed' : 'added'}.`,
      audience: 'gm',
    })
  }

  return [
    { id: `new-${noun}`, label: `New ${noun}`, run: (table) => save(table) },
    {
      id: `edit-${noun}`,
      label: `Edit a ${noun}`,
      *run(table) {
        yield* save(table, yield* which(table))
      },
    },
    {
      id: `remove-${noun}`,
      label: `Remove a ${noun}`,
      *run(table) {
        const entry = yield* which(table)
        const names = holders(table, entry).map(({ name }) => name)
        if (names.length > 0) refuse(`The ${entry.name} ${noun} is still used by ${listed(names)}.`)
        table.log({ kind: 'ruling', text: `The ${entry.name} ${noun} is removed.`, audience: 'gm' })
        entries(table).splice(entries(table).indexOf(entry), 1)
      },
    },
  ]
}

export const workshopActions = [
  ...editors({
    noun: 'class',
    key: 'className',
    entries: ({ memory }) => memory.classes,
    ask: askClass,
  }),
  ...editors({
    noun: 'species',
    key: 'species',
    entries: ({ memory }) => memory.species,
    ask: askSpecies,
  }),
]
