import type { CarriedPictures } from '@main/exchange/carried-pictures'
import { refusalOf } from '@main/exchange/creatures/form'
import type { Form } from '@main/exchange/creatures/form'
import type { Layout } from '@main/exchange/creatures/layout'
import { RowReader } from '@main/exchange/creatures/row'
import type { Row, Sheet } from '@main/exchange/sheets/sheet'
import { quoted } from '@main/exchange/text'
import type { Character } from '@main/rules/core/character'
import { sideOf } from '@shared/characters'
import type { Role } from '@shared/characters'
import type { ImportChoices } from '@shared/contract/imports'
import type { PreviewRow } from '@shared/imports'
import { refuse } from '@shared/refusal'
import { capitalised, count, listed } from '@shared/words'
import { recordsOf } from '../core/records'
import { columnWarnings, creatureGrid } from './creature-preview'
import { Roster } from './roster'
import type { Bench, Staged } from './staged'

const MOST_HEADINGS_NAMED = 8

/** Asked for the party, an ally stays an ally. */
function roleFor(given: Role | undefined, as: ImportChoices['as']): Role {
  if (as === 'party') return given && sideOf({ role: given }) === 'party' ? given : 'player'
  return as === 'bestiary' ? 'template' : (given ?? 'template')
}

class Intake {
  readonly taken: Character[] = []
  readonly warnings: string[] = []
  namesakes = 0
  private readonly reader: RowReader
  private readonly roster: Roster

  constructor(
    private readonly bench: Bench,
    private readonly sheet: Sheet,
    form: Form,
    private readonly layout: Layout,
    private readonly portraits?: CarriedPictures,
  ) {
    this.reader = new RowReader(form, layout.columns, sheet.separator === ';')
    this.roster = new Roster(bench.table)
  }

  take(row: Row): 'new' | 'update' {
    const { table, choices } = this.bench
    const place = capitalised(row.place)
    if (row.cells.findLastIndex(Boolean) >= this.layout.width) {
      const cause = `A ${quoted(this.sheet.separator ?? '')} inside a cell needs quotation marks round the cell.`
      refuse(
        `${place} has more cells than there are headings. ${this.sheet.separator === '\t' ? '' : cause}`.trim(),
      )
    }
    const name = String(this.reader.given(row, 'name') ?? refuse(`${place} has no name.`))
    const part = this.reader.given(row, 'role') as Role | undefined
    const role = roleFor(part, choices.as)
    const { namesake, twin } = this.roster.claim(name, role, row.place)
    const old = choices.keepsBoth ? undefined : namesake
    if (namesake) this.namesakes++

    const { creature, warnings } =
      old && !this.reader.isComplete ? this.reader.update(row, old) : this.reader.create(row, role)
    if (twin) warnings.push(`${place}: ${quoted(name)} is in ${twin} too. Both were kept.`)
    const { portrait } = creature
    if (portrait && !this.portraits?.has(portrait) && !table.store.pictures.info(portrait)) {
      creature.portrait = old?.portrait ?? null
      warnings.push(`${place}: a table holds no portrait. Import the campaign file to bring it.`)
    }
    this.warnings.push(...warnings)
    this.taken.push(old ? this.replace(old, creature, part && role) : table.add(creature))
    return old ? 'update' : 'new'
  }

  /** Someone in a fight keeps their place in it. */
  private replace(old: Character, creature: Character, role = old.role): Character {
    const table = this.bench.table
    const { records, ruleset } = table
    const standing = table.fight?.fighters.includes(old.id)
      ? { role: old.role, presence: old.presence }
      : { role }
    return records.put(recordsOf(ruleset).characters, { ...creature, ...standing, id: old.id })
  }
}

function summaryOf(taken: Character[]): string {
  const entries = taken.filter(({ role }) => role === 'template').length
  const counts = { creature: entries, character: taken.length - entries }
  return listed(
    Object.entries(counts).flatMap(([noun, amount]) => (amount > 0 ? count(amount, noun) : [])),
  )
}

function whyNoCreatures({ columns, rows }: Layout): string | undefined {
  const some = columns
    .slice(0, MOST_HEADINGS_NAMED)
    .map(({ heading, index }) =>
      quoted(heading.startsWith('Column ') ? (rows[0]?.cells[index] ?? '') : heading),
    )
  if (!columns.some(({ use }) => use === 'name'))
    return `No column is headed Name. The first row has ${some.join(', ')}.`
  return rows.length === 0 ? 'It has headings, but no rows under them.' : undefined
}

/** A row that is wrong is left out whole, with the reason. */
export async function stageCreatures(
  bench: Bench,
  sheet: Sheet,
  { form, layout, portraits }: { form: Form; layout: Layout; portraits?: CarriedPictures },
): Promise<Staged> {
  const intake = new Intake(bench, sheet, form, layout, portraits)
  const skipped = new Set(bench.choices.skipped)
  const obstacle = whyNoCreatures(layout)
  const problems = obstacle ? [obstacle] : []
  const rows: PreviewRow[] = []
  for (const row of layout.rows) {
    await bench.pace(`Checking ${sheet.name}`, rows.length / layout.rows.length)
    const shown: PreviewRow = { ...row, fate: skipped.has(row.place) ? 'skipped' : 'wrong' }
    rows.push(shown)
    if (obstacle || shown.fate === 'skipped') continue
    const problem = refusalOf(() => (shown.fate = intake.take(row)))
    if (problem) problems.push(problem)
  }

  const hasParts = layout.columns.some(({ use }) => use === 'role')
  return {
    kind: 'creatures',
    summary: summaryOf(intake.taken),
    warnings: obstacle ? [] : [...layout.warnings, ...columnWarnings(layout), ...intake.warnings],
    problems,
    grid: creatureGrid(layout, form.fields, rows),
    namesakes: intake.namesakes,
    destination: {
      chosen: bench.choices.as ?? (hasParts ? null : 'bestiary'),
      options: hasParts ? [null, 'bestiary', 'party'] : ['bestiary', 'party', 'table'],
    },
  }
}
