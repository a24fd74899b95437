/** What a sheet of cells is: the first kind that claims it, unless the GM says otherwise. */
import { quoted } from '@main/formats/core/text'
import { filled } from '@main/formats/sheets/sheet'
import type { Sheet } from '@main/formats/sheets/sheet'
import { signsOfRolls } from '@main/formats/tables/random-table'
import { DESTINATIONS, WHAT_IS_READ } from '@shared/imports'
import type { Destination } from '@shared/imports'
import { formOf } from '../creature-table/form'
import type { Form } from '../creature-table/form'
import { isRuleColumn, layoutOf } from '../creature-table/layout'
import type { Column, Layout } from '../creature-table/layout'
import { stageCreatures } from './creatures'
import { itemLayout, stageItems } from './items'
import { isTelltale } from './other-game'
import { someOf } from './preview-rows'
import { stageRandomTable } from './random-tables'
import { orRefused } from './staging'
import type { Staged, Staging } from './staging'

const MOST_CELLS_NAMED = 6

const CREATURE_WORDS = /creature|monster|bestiary|beasts|npc|character|foes|enemies|party/i

const ITEM_WORDS = /\b(items?|gear|equipment|loot|treasures?|weapons)\b/i

/** Headings that rules use, and so do lists of anything. */
const EVERYDAY_WORDS = /^(age|class|code|height|level|performance|rank|size|speed|weight)$/i

const isSureTrait = (column: Column): boolean =>
  isRuleColumn(column) && !column.match?.isGuess && !EVERYDAY_WORDS.test(column.heading)

/** How the sheet would read as creatures. */
interface AsCreatures {
  form: Form
  layout: Layout
}

interface SheetKind {
  /** Where such a sheet can be sent, the usual place first. */
  destinations: [Destination, ...Destination[]]
  claims(sheet: Sheet, asCreatures: AsCreatures, staging: Staging): boolean
  stage(staging: Staging, sheet: Sheet, asCreatures: AsCreatures): Promise<Staged>
}

const randomTable: SheetKind = {
  destinations: ['table'],
  /** A numbered list of creatures has their traits too, and a random table has little but rolls. */
  claims(sheet, { layout }) {
    const signs = signsOfRolls(sheet)
    const traits = layout.columns.filter(isRuleColumn).length
    return (
      sheet.holds === 'table' ||
      (signs === 'headed' ? traits < 3 : signs === 'rolls' && traits === 0)
    )
  },
  stage: async (staging, sheet) => ({
    table: { name: staging.choices.name ?? sheet.name, dice: staging.choices.dice ?? '' },
    ...(await orRefused('table', () => stageRandomTable(staging, sheet))),
  }),
}

const creatures: SheetKind = {
  destinations: ['bestiary', 'party'],
  /** By the rules' own columns, or by saying so. Songs have names too. */
  claims({ name, holds }, { layout: { columns } }) {
    const names = columns.find(({ use }) => use === 'name')
    const traits = columns.filter((column) => isRuleColumn(column) || isTelltale(column)).length
    const unknown = columns.filter(
      ({ match, heading }) => !match && !/^(#|no\.?|id)$/i.test(heading),
    ).length
    if (traits >= 2 || holds === 'creatures') return true
    if (!names) return false
    if (CREATURE_WORDS.test(`${names.heading} ${name}`)) return true
    if (columns.some(isSureTrait)) return true
    return traits > 0 ? unknown <= columns.length / 2 : unknown === 0 && holds !== 'other'
  },
  stage: stageCreatures,
}

const items: SheetKind = {
  destinations: ['items'],
  /** By saying so, or by having prices and nothing that only a creature has. */
  claims(sheet, { layout }, staging) {
    const { columns } = itemLayout(staging, sheet)
    const names = columns.find(({ use }) => use === 'name')
    const isOurs = ({ index }: { index: number }): boolean =>
      columns.some((each) => each.index === index && each.match)
    if (!names || sheet.holds === 'creatures' || !layout.columns.filter(isRuleColumn).every(isOurs))
      return false
    const isPriced = columns.some(({ use }) => use === 'price') && !CREATURE_WORDS.test(sheet.name)
    return isPriced || ITEM_WORDS.test(`${names.heading} ${sheet.name}`)
  },
  stage: stageItems,
}

const KINDS = [randomTable, items, creatures]

function unclaimed({ rows }: Sheet): Staged {
  const first =
    rows
      .slice(0, 5)
      .map(filled)
      .find(({ length }) => length > 1) ??
    rows[0]?.cells ??
    []
  const starts = first.slice(0, MOST_CELLS_NAMED).map(quoted).join(', ') || 'nothing'
  const widest = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0)
  return {
    kind: null,
    summary: '',
    problems: [
      `Nothing marks it as creatures, items or a random table: it starts with ${starts}. ${WHAT_IS_READ}`,
    ],
    grid: {
      columns: Array.from({ length: widest }, (_, index) => ({ index, heading: '' })),
      uses: [],
      ...someOf(rows.map(({ place, cells }) => ({ place, cells, fate: 'wrong' }))),
    },
  }
}

export async function stageSheet(staging: Staging, sheet: Sheet): Promise<Staged> {
  const { as, isHint, uses } = staging.choices
  const form = formOf(staging.campaign.dispatcher)
  const asCreatures = { form, layout: layoutOf(sheet, form.fields, uses) }
  const named = KINDS.find(({ destinations }) => as && destinations.includes(as))
  const kind =
    named && !isHint
      ? named
      : (KINDS.find((each) => each.claims(sheet, asCreatures, staging)) ?? named)
  const staged = kind ? await kind.stage(staging, sheet, asCreatures) : unclaimed(sheet)
  const options = DESTINATIONS.filter((each) =>
    KINDS.some(({ destinations }) => destinations.includes(each)),
  )
  const chosen = kind === named ? as : kind?.destinations[0]
  return { destination: { chosen, options }, ...staged }
}
