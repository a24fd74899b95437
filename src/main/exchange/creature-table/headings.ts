/** Which field a column's heading names. */
import { PROFILE_FIELDS } from '@main/campaign/characters/fields'
import type { Field } from '@main/rules/core/fields'
import { folded } from '@shared/words'
import { NESTED } from '@main/formats/sheets/json-sheet'

const SHORTEST_ABBREVIATION = 3

/** Tried after a ruleset's own names. */
const COMMON_NAMES: Record<string, string[]> = {
  name: [
    'Creature',
    'Monster',
    'Character',
    'NPC',
    'Creature name',
    'Monster name',
    'Character name',
  ],
  kind: ['Type', 'Category'],
  notes: ['Note', 'Description'],
  player: ['Player name', 'Played by'],
}

/** As much of a field as a heading is matched by. */
export type Headed = Pick<Field, 'key' | 'label' | 'aliases' | 'input' | 'group'>

export const isProfileField = (field: Headed): boolean =>
  PROFILE_FIELDS.some((each) => each === field)

export interface Match<Of extends Headed = Field> {
  field: Of
  /** Lower is surer. */
  doubt: number
  /** It only begins the field's name, so the GM should be told how it was taken. */
  isGuess?: boolean
  /** What stands before each value: "Occult", for a column "skills › Occult". */
  prefix?: string
}

const plain = (heading: string): string =>
  folded(heading)
    .replace('armor', 'armour')
    .replace(/[^\p{L}\p{N}$]/gu, '')

export function headingMatcher<Of extends Headed>(
  fields: Of[],
): (heading: string) => Match<Of> | undefined {
  const tiers: ((field: Of) => string[])[] = [
    ({ label }) => [label],
    ({ aliases = [] }) => aliases,
    // A column called "Role" holds "archer" more often than "player".
    (field) => (isProfileField(field) ? [] : [field.key]),
    ({ key }) => COMMON_NAMES[key] ?? [],
  ]
  const known = new Map<string, Match<Of>>()
  tiers.forEach((namesOf, doubt) => {
    for (const field of fields) {
      for (const name of namesOf(field).map(plain))
        if (!known.has(name)) known.set(name, { field, doubt })
    }
  })
  const oneWordNumbers = fields.filter(
    ({ input, label }) => input.kind === 'number' && !label.includes(' '),
  )

  function abbreviated(start: string): Match<Of> | undefined {
    if (start.length < SHORTEST_ABBREVIATION) return undefined
    const [field, other] = oneWordNumbers.filter(({ label }) => plain(label).startsWith(start))
    return field && !other ? { field, doubt: tiers.length, isGuess: true } : undefined
  }

  return (heading) => {
    const [leaf = '', parent = ''] = heading.split(NESTED).reverse()
    const whole = known.get(plain(heading)) ?? known.get(plain(leaf))
    if (whole) return whole
    const list = known.get(plain(parent))
    if (list?.field.input.kind === 'text') return { ...list, prefix: leaf }
    const [outside = '', inside = ''] = leaf
      .normalize('NFKC')
      .split(/[()[\]]/)
      .map(plain)
    return known.get(inside + outside) ?? known.get(outside) ?? abbreviated(plain(leaf))
  }
}
