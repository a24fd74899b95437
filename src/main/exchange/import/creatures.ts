import type { PictureSet } from '@main/formats/pictures/picture-set'
import { refusalOf } from '../creature-table/form'
import type { Form } from '../creature-table/form'
import type { Layout } from '../creature-table/layout'
import { RowReader } from '../creature-table/row'
import type { Row, Sheet } from '@main/formats/sheets/sheet'
import { quoted } from '@main/formats/core/text'
import type { Character } from '@main/rules/core/character'
import { sideOf } from '@shared/characters'
import type { Role } from '@shared/characters'
import type { ImportChoices } from '@shared/contract/imports'
import type { PreviewRow } from '@shared/imports'
import { refuse } from '@shared/refusal'
import { capitalised, count, listed } from '@shared/words'
import { recordsOf } from '@main/campaign/core/records'
import { columnWarnings, creatureGrid } from './creature-preview'
import { Roster } from './roster'
import type { Staging, Staged } from './staging'

const MOST_HEADINGS_NAMED = 8

/** Asked for the party, an ally stays an ally. */
function roleFor(given: Role | undefined, as: ImportChoices['as']): Role {
  if (as === 'party') return given && sideOf({ role: given }) === 'party' ? given : 'player'
  return as === 'bestiary' ? 'template' : (given ?? 'template')
}

class CreatureImporter {
  readonly taken: Character[] = []
  readonly warnings: string[] = []
  namesakes = 0
  private readonly reader: RowReader
  private readonly roster: Roster

  constructor(
    private readonly staging: Staging,
    private readonly sheet: Sheet,
    form: Form,
    private readonly layout: Layout,
    private readonly portraits?: PictureSet,
  ) {
    this.reader = new RowReader(form, layout.columns, sheet.separator === ';')
    this.roster = new Roster(staging.table)
  }

  take(row: Row): 'new' | 'update' {
    const { table, choices } = this.staging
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
    const table = this.staging.table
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
  staging: Staging,
  sheet: Sheet,
  { form, layout, portraits }: { form: Form; layout: Layout; portraits?: PictureSet },
): Promise<Staged> {
  const importer = new CreatureImporter(staging, sheet, form, layout, portraits)
  const skipped = new Set(staging.choices.skipped)
  const obstacle = whyNoCreatures(layout)
  const problems = obstacle ? [obstacle] : []
  const rows: PreviewRow[] = []
  for (const row of layout.rows) {
    await staging.pace(`Checking ${sheet.name}`, rows.length / layout.rows.length)
    const shown: PreviewRow = { ...row, fate: skipped.has(row.place) ? 'skipped' : 'wrong' }
    rows.push(shown)
    if (obstacle || shown.fate === 'skipped') continue
    const problem = refusalOf(() => (shown.fate = importer.take(row)))
    if (problem) problems.push(problem)
  }

  const hasParts = layout.columns.some(({ use }) => use === 'role')
  return {
    kind: 'creatures',
    summary: summaryOf(importer.taken),
    warnings: obstacle ? [] : [...layout.warnings, ...columnWarnings(layout), ...importer.warnings],
    problems,
    grid: creatureGrid(layout, form.fields, rows),
    namesakes: importer.namesakes,
    destination: {
      chosen: staging.choices.as ?? (hasParts ? null : 'bestiary'),
      options: hasParts ? [null, 'bestiary', 'party'] : ['bestiary', 'party', 'table'],
    },
  }
}
