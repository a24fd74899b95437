/** One row of a table, made into a creature. */
import { PROFILE_FIELDS } from '@main/campaign/characters/fields'
import { tried } from '@main/formats/core/faults'
import type { Character } from '@main/rules/core/character'
import type { Field } from '@main/rules/core/fields'
import { itemName, realName, unmasked } from '@main/rules/core/item'
import type { Item } from '@main/rules/core/item'
import { lexiconOf } from '@main/rules/core/items/gear-text'
import type { Role } from '@shared/characters'
import { AS_NOTES, AS_DETAILS } from '@shared/imports'
import type { FieldValue } from '@shared/fields'
import { Refusal, refuse } from '@shared/refusal'
import { capitalised, folded, listed, numeral } from '@shared/words'
import type { Row } from '@main/formats/sheets/sheet'
import { quoted } from '@main/formats/core/text'
import { isEmptyFor, surplusIn, valueOf } from './cells'
import { applyDetails } from './details'
import type { Form } from './form'
import type { Column } from './layout'

export interface Filled {
  creature: Character
  warnings: string[]
}

/** A heading as a note shows it, the same however it was cased. */
const noteLabel = (heading: string): string =>
  capitalised(heading.toLowerCase().replace(/:$/, '').replaceAll('_', ' '))

/** Adds "Habitat: marsh" lines, in place of any that an earlier import left. */
export function withLines(notes: string, lines: [label: string, text: string][]): string {
  if (lines.length === 0) return notes
  const isReplaced = (line: string): boolean =>
    lines.some(([label]) => line.startsWith(`${label}: `))
  const kept = notes
    .split('\n')
    .filter((line) => !isReplaced(line))
    .join('\n')
  const added = lines.map(([label, text]) => `${label}: ${text.replace(/\s*\n\s*/g, ' ')}`).sort()
  return [kept, ...added].filter(Boolean).join('\n')
}

export class RowReader {
  /** The fields that some column feeds, in the order that they are written. */
  private readonly sources = new Map<Field, Column[]>()
  private readonly untouched: Character

  constructor(
    private readonly form: Form,
    private readonly columns: Column[],
    private readonly hasDecimalCommas = false,
  ) {
    this.untouched = form.blank()
    const sorted = columns.toSorted((a, b) =>
      folded(a.heading).localeCompare(folded(b.heading), 'en'),
    )
    for (const field of form.fields) {
      const feeding = sorted.filter(({ match }) => match?.field === field)
      if (feeding.length > 0) this.sources.set(field, feeding)
    }
  }

  /** Whether a row says all that there is to say of a creature, as an exported one does. */
  get isComplete(): boolean {
    return (
      this.sources.size === this.form.fields.length &&
      this.columns.some(({ use }) => use === AS_DETAILS)
    )
  }

  /** What the row gives for one field. */
  given(row: Row, key: string): FieldValue | undefined {
    const field = this.form.fields.find((each) => each.key === key)
    return field && this.valueIn(row, field)
  }

  /** A new creature. It is a bestiary entry until its fields are written, so that they are final. */
  create(row: Row, role: Role): Filled {
    const column = this.columns.find(({ use }) => use === AS_DETAILS)
    const details = column && row.cells[column.index]
    // Details must meet what they were taken from, whatever the clock says, and bring their own times.
    this.form.table.now = details ? 0 : this.form.now
    const creature = this.form.blank()
    const { values, warnings } = this.write(row, creature, false)
    creature.role = role
    // A bestiary entry is never wounded, but someone in play may have less than their maximum.
    for (const [field, value] of role === 'template' ? [] : values) {
      if (typeof value !== 'number' || value === field.read(creature)) continue
      this.at(row, this.sources.get(field)?.[0], () =>
        field.write(creature, value, this.form.table),
      )
    }
    const filled = { creature: this.checked(row, creature), warnings }
    if (details) {
      const fits = this.at(row, column, () =>
        applyDetails(filled.creature, details, this.form.sheetUpgrades),
      )
      if (!fits)
        warnings.push(
          `${this.place(row, column)}: some no longer fit the edited row, and were left out.`,
        )
      filled.creature = this.checked(row, { ...filled.creature, role })
    }
    return this.verified(row, filled, values)
  }

  /** A copy of someone with the row's columns changed, and all else as it was. */
  update(row: Row, original: Character): Filled {
    this.form.table.now = this.form.now
    const creature = structuredClone(original)
    const { values, warnings } = this.write(row, creature, true)
    return this.verified(row, { creature: this.checked(row, creature), warnings }, values)
  }

  private write(
    row: Row,
    creature: Character,
    clears: boolean,
  ): { values: Map<Field, FieldValue>; warnings: string[] } {
    const values = new Map<Field, FieldValue>()
    const warnings: string[] = []
    const lines: [string, string][] = this.columns.flatMap((column) => {
      const { use, index, heading, match } = column
      const cell = row.cells[index] ?? ''
      const surplus = match && surplusIn(match.field, cell)
      if (surplus === 'all')
        warnings.push(
          `${this.place(row, column)}: ${quoted(cell)} is not how these rules give ${match?.field.label}, so kept as notes.`,
        )
      return cell && (use === AS_NOTES || surplus)
        ? [[noteLabel(heading), cell] as [string, string]]
        : []
    })
    for (const [field, [column]] of this.sources) {
      const given = this.valueIn(row, field)
      const isCleared = clears && !this.form.workedOut.has(field) && !PROFILE_FIELDS.includes(field)
      const value = given ?? (isCleared ? field.read(this.untouched) : undefined)
      if (value === undefined || field.key === 'role') continue
      if (given !== undefined) values.set(field, given)
      if (value === field.read(creature)) continue
      const had = new Set(creature.sheet.gear)
      const unknown =
        this.at(row, column, () => field.write(creature, value, this.form.table)) ?? []
      const plain = creature.sheet.gear.filter(
        (item) => !had.has(item) && this.isMisplaced(item, field, creature),
      )
      for (const { name } of plain)
        warnings.push(
          `${this.place(row, column)}: ${quoted(name)} is not in the rules’ lists, so is carried as a plain item.`,
        )
      if (unknown.length === 0) continue
      lines.push([field.label, unknown.join(', ')])
      const are = unknown.length === 1 ? 'is' : 'are'
      warnings.push(
        `${this.place(row, column)}: ${listed(unknown.map(quoted))} ${are} not in the rules’ lists, so kept as notes.`,
      )
    }
    creature.notes = withLines(creature.notes, lines)
    return { values, warnings }
  }

  /** Named as a weapon or armour, but with no numbers to be one. */
  private isMisplaced(item: Item, field: Field, creature: Character): boolean {
    const { catalogue } = lexiconOf(this.form.table)
    return (
      !catalogue.called(realName(item)) &&
      !String(field.read(creature)).includes(itemName(unmasked(item), item.count))
    )
  }

  /** Several columns may add to one list. For anything else they must agree. */
  private valueIn(row: Row, field: Field): FieldValue | undefined {
    const columns = this.sources.get(field) ?? []
    const values = columns.flatMap((column) => {
      const cell = row.cells[column.index] ?? ''
      if (isEmptyFor(field, cell) || surplusIn(field, cell) === 'all') return []
      const text = column.match?.prefix ? `${column.match.prefix} ${cell}` : cell
      return this.at(row, column, () => valueOf(field, text, this.hasDecimalCommas))
    })
    if (values.every((value) => value === values[0])) return values[0]
    if (field.input.kind === 'text') return values.join('; ')
    const headings = listed(columns.map(({ heading }) => quoted(heading)))
    return refuse(
      `${capitalised(row.place)}: the columns ${headings} each give ${field.label}, and disagree.`,
    )
  }

  /** Says so wherever the rules did not let a number stand as it was given. */
  private verified(row: Row, filled: Filled, values: Map<Field, FieldValue>): Filled {
    for (const [field, value] of values) {
      if (typeof value !== 'number') continue
      const result = Number(field.read(filled.creature))
      if (result === value) continue
      const place = this.place(row, this.sources.get(field)?.[0])
      filled.warnings.push(
        `${place}: the rest of the row makes ${field.label} ${numeral(result)}, not ${numeral(value)}.`,
      )
    }
    return filled
  }

  private checked(row: Row, creature: Character): Character {
    const { value, fault } = tried(this.form.schema, creature)
    return value ?? refuse(`${capitalised(row.place)} cannot be kept (${fault}).`)
  }

  private place(row: Row, column: Column | undefined): string {
    const across = row.place.startsWith('row') ? 'column ' : ''
    return `${capitalised(row.place)}, ${across}${quoted(column?.heading ?? '')}`
  }

  private at<Result>(row: Row, column: Column | undefined, work: () => Result): Result {
    try {
      return work()
    } catch (error) {
      throw error instanceof Refusal
        ? new Refusal(`${this.place(row, column)}: ${error.message}`)
        : error
    }
  }
}
