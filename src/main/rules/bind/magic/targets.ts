import { total } from '@shared/explained'
import type { Term } from '@shared/explained'
import { capitalised } from '@shared/words'
import { askNumber, choose, objection, pickCharacters } from '../../core/ask'
import { areOpposed } from '../../core/fight'
import { areWalledApart } from '../../core/movement'
import type { Procedure } from '../../core/procedure'
import { drOf, layersOf } from '../character/armour'
import { bonusTerms } from '../character/bonus'
import { load } from '../character/load'
import { damageTerms } from '../character/numbers'
import { allEp, fp, hp, isDown, maxMp, mp } from '../character/pools'
import { aimAt, keepInRange, stepsBetween } from '../combat/reach'
import { wielded } from '../inventory/belongings'
import type { Character, Table } from '../model/game'
import { DEFAULT_TN } from '../model/outcome'
import { stepsOf, targetsOf } from '../model/spell'
import type { Spell } from '../model/spell'
import type { MEASURES } from '../model/spell-text'
import { NOBODY } from '../prompts/people'
import { foesOf, othersPresent } from '../turns/others'

const MEASURED: Record<(typeof MEASURES)[number], (table: Table, who: Character) => number> = {
  HP: (_, { sheet }) => hp(sheet),
  'lost HP': (_, { sheet }) => sheet.wounds,
  'HP and DR': (_, { sheet }) => hp(sheet) + drOf(layersOf(sheet)),
  FP: fp,
  EP: (_, { sheet }) => allEp(sheet),
  load: (_, { sheet }) => load(sheet),
  'poor Charisma': (_, { sheet }) => -sheet.charisma,
  Damage: (table, who) => total(damageTerms(table, who, wielded(who.sheet))),
  'missing MP': (_, { sheet }) => 5 - (maxMp(sheet) - mp(sheet)),
}

/** What a target adds to the TN, or undefined if that is for the Judge to say. */
export function resistanceOf(
  table: Table,
  { resistedBy }: Spell,
  target: Character,
): Term[] | undefined {
  if ('attribute' in resistedBy) return bonusTerms(table, target, resistedBy)
  if ('factor' in resistedBy) return undefined
  return [
    { source: capitalised(resistedBy.measure), value: MEASURED[resistedBy.measure](table, target) },
  ]
}

export function* askFactor({ resistedBy }: Spell): Procedure<Term[]> {
  const { factor, tn } =
    'factor' in resistedBy ? resistedBy : { factor: 'what resists', tn: DEFAULT_TN }
  const value = yield* askNumber({
    key: 'tn',
    label: `TN, by ${factor}`,
    min: -20,
    max: 60,
    fallback: tn,
  })
  return [{ source: capitalised(factor), value: value - DEFAULT_TN }]
}

const isHostile = ({ impacts }: Spell): boolean => impacts.some(({ kind }) => kind !== 'gain fp')

/** A Duplicated spell spreads from its first target to the nearest, friend or foe. */
function* askSpread(
  table: Table,
  caster: Character,
  spell: Spell,
  first: Character,
): Procedure<Character[]> {
  const room = targetsOf(spell) - 1
  const others = othersPresent(table, first)
  if (room === 0 || others.length === 0) return []
  const likely = others.filter(
    ({ id, sheet }) =>
      !isDown(sheet) &&
      !(id === caster.id && isHostile(spell)) &&
      !areWalledApart(table.board, first.id, id),
  )
  const away = (who: Character): number => stepsBetween(table, first, who) ?? Infinity
  const nearest = table.board?.cellOf(first.id)
    ? likely.filter((who) => away(who) < Infinity).sort((a, b) => away(a) - away(b))
    : likely.filter((who) => !areOpposed(first, who))
  const label = `And the nearest ${room}`
  const chosen = yield* pickCharacters({
    key: 'others',
    label,
    from: others,
    fallback: nearest.slice(0, room),
  })
  if (chosen.length > room)
    yield* objection(table, 'too-many', `${spell.name} reaches only ${room + 1} targets.`)
  return chosen
}

/** Empty for a spell cast on a place or a thing. */
export function* askTargets(
  table: Table,
  caster: Character,
  spell: Spell,
  usual?: string,
): Procedure<Character[]> {
  const people = [caster, ...othersPresent(table, caster)]
  const [onlyFoe, anotherFoe] = foesOf(table, caster)
  const isImpersonal = 'factor' in spell.resistedBy && spell.impacts.length === 0 && !spell.lasting
  const chosen = yield* choose({
    key: 'target',
    label: 'On',
    ofCharacters: true,
    options: [
      ...people.map(({ id, name }) => ({ value: id, label: name })),
      { value: NOBODY, label: 'A place or thing' },
    ],
    fallback: isImpersonal
      ? NOBODY
      : (usual ?? (isHostile(spell) && !anotherFoe ? onlyFoe?.id : undefined)),
  })
  const first = people.find(({ id }) => id === chosen)
  if (!first) return []
  // A Witness spell asks about what cannot be seen, so no wall stops it.
  const reach = spell.action === 'Witness' ? keepInRange : aimAt
  yield* reach(table, caster, first, stepsOf(spell) ?? Infinity)
  return [first, ...(yield* askSpread(table, caster, spell, first))]
}
