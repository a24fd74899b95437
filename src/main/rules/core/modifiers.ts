/** What a condition, a talent or a charmed item does to a character's numbers. */
import { z } from 'zod'
import type { Option } from '@shared/actions'
import { refuse } from '@shared/refusal'
import { folded, listed, readNumber, signed } from '@shared/words'
import { labelled } from './entry-form'
import { entriesOf } from './list-text'

/** By the key of one of the ruleset's modifiable numbers. */
export type Changes = Record<string, number>

/** The numbers of a game that can be changed. */
export type Modifiable = readonly Option[]

const MOST = 999

/** "Speed −2, Attack +1". */
export const changesText = (modifiable: Modifiable, changes: Changes = {}): string =>
  Object.entries(changes)
    .filter(([, by]) => by !== 0)
    .map(
      ([key, by]) => `${modifiable.find(({ value }) => value === key)?.label ?? key} ${signed(by)}`,
    )
    .join(', ')

/** Reads "speed -2, +1 to attack". */
function readChanges(modifiable: Modifiable, text: string): Changes {
  const read = (entry: string): [string, number] => {
    const [figure = ''] = /[+−–-]? ?\d+/.exec(entry) ?? []
    const name = folded(entry.replace(figure, ' ')).replace(/^to | ?:$/, '')
    const by = readNumber(figure)
    const found = modifiable.find(({ value, label }) => [value, label].map(folded).includes(name))
    const labels = modifiable.map(({ label }) => label)
    if (by === undefined || Math.abs(by) > MOST)
      refuse(`“${entry}” needs an amount of up to ${MOST}, as in “${labels[0]} −2”.`)
    return found ? [found.value, by] : refuse(`“${name}” is not ${listed(labels, 'or')}.`)
  }
  return Object.fromEntries(entriesOf(text).map(read))
}

export const changesSchema = z.record(z.string(), z.int())

export const changesField = <Schema extends z.ZodType<Changes | undefined>>(
  schema: Schema,
  modifiable: Modifiable,
  label = 'Modifiers',
): Schema =>
  labelled<z.ZodType<Changes | undefined>>(schema, label, {
    placeholder: `${modifiable[0]?.label} −2`,
    hint: `Any of ${listed(modifiable.map((each) => each.label))}.`,
    text: {
      write: (changes) => changesText(modifiable, changes),
      read: (text) => readChanges(modifiable, text),
    },
  }) as Schema
