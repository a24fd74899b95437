import { isDeepStrictEqual } from 'node:util'
import { builtInCreatures } from '@main/campaign/characters/bestiary'
import { recordsOf } from '@main/campaign/core/records'
import { quoted } from '@main/formats/core/text'
import type { PictureSet } from '@main/formats/pictures/picture-set'
import type { Row, Sheet } from '@main/formats/sheets/sheet'
import type { Character } from '@main/rules/core/character'
import { LONGEST_NAME, ROLES, sideOf } from '@shared/characters'
import type { Role } from '@shared/characters'
import type { ImportChoices } from '@shared/contract/imports'
import type { PreviewRow } from '@shared/imports'
import { refusalOf, refuse } from '@shared/refusal'
import { capitalised, count, folded, listed } from '@shared/words'
import type { Form } from '../creature-table/form'
import type { Layout } from '../creature-table/layout'
import { RowReader } from '../creature-table/row'
import { columnWarnings, creatureGrid } from './creature-preview'
import { doubtAboutScale, setAsideOtherGame } from './other-game'
import { Replacements } from './replacements'
import type { Staged, Staging } from './staging'

const MOST_HEADINGS_NAMED = 8

/** Asked for the party, an ally stays an ally. */
function roleFor(given: Role | undefined, as: ImportChoices['as']): Role {
  if (as === 'party') return given && sideOf({ role: given }) === 'party' ? given : 'player'
  return as === 'bestiary' ? 'template' : (given ?? 'template')
}

/** A bestiary entry and a party member may share a name and be strangers. */
const groupOf = ({ role }: { role: Role }): string =>
  role === 'template' ? role : sideOf({ role })

interface Reading {
  form: Form
  layout: Layout
  portraits?: PictureSet
}

class CreatureImporter {
  readonly taken: Character[] = []
  readonly warnings: string[] = []
  readonly replacements: Replacements<Character>
  private readonly reader: RowReader
  /** Where each name was first met. */
  private readonly places = new Map<string, string>()

  constructor(
    private readonly staging: Staging,
    private readonly sheet: Sheet,
    private readonly reading: Reading & { isOtherGame: boolean },
  ) {
    const { table } = staging
    this.reader = new RowReader(reading.form, reading.layout.columns, sheet.separator === ';')
    this.replacements = new Replacements<Character>(staging, recordsOf(table.ruleset).characters, {
      here: table.characters(...ROLES),
      nameOf: ({ name }) => name,
      longestName: LONGEST_NAME,
      groupOf,
      builtIn: builtInCreatures(table.ruleset),
    })
  }

  take(row: Row): PreviewRow['fate'] {
    const { table, choices } = this.staging
    const place = capitalised(row.place)
    this.checkShape(row)
    const given = String(this.reader.given(row, 'name') ?? refuse(`${place} has no name.`))
    const part = this.reader.given(row, 'role') as Role | undefined
    const role = roleFor(part, choices.as)
    const fresh = this.reader.create(row, role)
    const { old, name, keep } = this.replacements.match({
      name: given,
      group: groupOf({ role }),
      id: fresh.creature.id,
      isStranger: this.reading.isOtherGame,
      equals: (other) => isDeepStrictEqual(other, { ...fresh.creature, id: other.id }),
    })

    const { creature, warnings } =
      old && !this.reader.isComplete ? this.reader.update(row, old) : fresh
    const twin = this.places.get(folded(given))
    if (twin) warnings.push(`${place}: ${quoted(given)} is in ${twin} too. Both were kept.`)
    else this.places.set(folded(given), row.place)
    const { portrait } = creature
    if (
      portrait &&
      !this.reading.portraits?.has(portrait) &&
      !table.store.pictures.info(portrait)
    ) {
      creature.portrait = old?.portrait ?? null
      warnings.push(`${place}: a table holds no portrait. Import the campaign file to bring it.`)
    }
    this.warnings.push(...warnings)

    Object.assign(creature, { name, id: old?.id ?? '' })
    // Someone in a fight keeps their place in it.
    if (old && table.fight?.fighters.includes(old.id))
      Object.assign(creature, { role: old.role, presence: old.presence })
    else if (old) creature.role = part ? role : old.role
    const kept = old ? creature : table.add(creature)
    this.taken.push(kept)
    return keep(kept)
  }

  private checkShape({ place, cells, merged }: Row): void {
    const { columns, width } = this.reading.layout
    const { separator = '' } = this.sheet
    if (columns.some(({ use, index }) => use === 'name' && merged?.includes(index)))
      refuse(
        `${capitalised(place)} shares its name’s cell with the row above. Give each creature one row.`,
      )
    if (cells.findLastIndex(Boolean) < width) return
    const cause = /[,;]/.test(separator)
      ? ` A ${quoted(separator)} inside a cell needs quotation marks round the cell.`
      : ''
    refuse(`${capitalised(place)} has more cells than there are headings.${cause}`)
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
  reading: Reading,
): Promise<Staged> {
  const { form, layout } = reading
  const { ruleset } = staging.table
  const setAside = setAsideOtherGame(layout, ruleset, sheet.isStatBlocks)
  // A game file's few creatures are no measure of its scale.
  const yardsticks = ruleset.isFile ? [] : builtInCreatures(ruleset)
  const doubt = setAside ?? doubtAboutScale(layout, yardsticks, ruleset.name)
  const importer = new CreatureImporter(staging, sheet, { ...reading, isOtherGame: !!doubt })
  const skipped = new Set(staging.choices.skipped)
  const obstacle = whyNoCreatures(layout)
  const problems = obstacle ? [obstacle] : []
  const rows: PreviewRow[] = []
  for (const row of layout.rows) {
    await staging.checkpoint(`Checking ${sheet.name}`, rows.length / layout.rows.length)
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
    warnings: obstacle
      ? []
      : [
          ...(doubt ? [doubt] : []),
          ...importer.replacements.warnings(),
          ...layout.warnings,
          ...(setAside ? [] : columnWarnings(layout)),
          ...importer.warnings,
        ],
    problems,
    grid: creatureGrid(layout, form.fields, rows),
    namesakes: importer.replacements.namesakes,
    ...(hasParts && {
      destination: {
        chosen: staging.choices.as ?? 'parts',
        options: ['parts', 'bestiary', 'party'],
      },
    }),
  }
}
