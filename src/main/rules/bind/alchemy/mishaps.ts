/** Failed alchemy casts a spell that nobody chose. */
import { capitalised, listed } from '@shared/words'
import { askNumber, choose, say } from '../../core/ask'
import { nested } from '../../core/nested'
import type { Procedure } from '../../core/procedure'
import { release } from '../magic/cast'
import { effectOf, formOf } from '../magic/describe'
import { allSpells } from '../magic/spellbook'
import type { Character, Table } from '../model/game'
import { levelOf, SPELL_ACTIONS, spellSchema, SPHERES } from '../model/spell'
import type { Spell } from '../model/spell'
import type { MenuItem } from '../prompts/menu'
import { NOBODY } from '../prompts/people'

/** By the Failure Margin, from 1. */
export const MISHAPS = ['Warp', 'Wane', 'Wax'] as const

export const MISHAP_DESCRIPTORS = [
  'Divergent',
  'Duplicated',
  'Detailed',
  'Distant',
  'Devious',
] as const

interface Slip extends Pick<Spell, 'spheres'> {
  level: number
  /** They stood well back. */
  isClear?: boolean
}

const spheresOf = ({ spheres }: Pick<Spell, 'spheres'>): string =>
  listed(spheres.toSorted().map(capitalised))

/** The listed spell of that form. Failing one, our ruling is the nearest, with these Descriptors. */
function spellOf(table: Table, { spheres, level }: Slip, action: Spell['action']): Spell {
  // Only one of two Spheres can be Divergent.
  const descriptors = MISHAP_DESCRIPTORS.slice(spheres.length > 1 ? 0 : 1).slice(0, level - 1)
  const unlikeness = (spell: Spell): number =>
    new Set<string>(spell.descriptors).symmetricDifference(new Set(descriptors)).size +
    (spheresOf(spell) === spheresOf({ spheres }) ? 0 : MISHAP_DESCRIPTORS.length)
  const [like] = allSpells(table)
    .filter((each) => each.action === action && each.spheres.every((it) => spheres.includes(it)))
    .sort((a, b) => unlikeness(a) - unlikeness(b))
  if (like && unlikeness(like) === 0) return like
  const name = `Wild ${like?.name ?? spheresOf({ spheres })}`
  return { ...(like ?? spellSchema.parse({ name })), name, spheres, action, descriptors }
}

function* letSlip(table: Table, who: Character, slip: Slip, action: Spell['action']): Procedure {
  const spell = spellOf(table, slip, action)
  const text = `A mishap: ${who.name} lets loose a ${formOf(spell)} spell of ${spheresOf(spell)}.`
  yield* say(`${text} ${effectOf(spell)}`, 'bad')
  const detail = `${spell.name}. ${effectOf(spell)}`.trim()
  table.log({ kind: 'roll', audience: 'everyone', text, who: [who], detail, tone: 'arcane' })
  // A Distant spell never lands on its caster.
  const isSpared = slip.isClear || spell.descriptors.includes('Distant')
  const bonus = { source: 'Its level', value: levelOf(spell) }
  yield* nested('loosed', release({ table, caster: who, spell }, bonus, isSpared ? NOBODY : who.id))
}

export const mishap = (table: Table, who: Character, slip: Slip, margin: number): Procedure =>
  letSlip(table, who, slip, MISHAPS[-margin - 1] ?? 'Wax')

export const strayMagic: MenuItem = {
  id: 'mishap',
  label: 'Let loose a mishap',
  hint: 'For a sneeze, a ruined ritual or a dropped flask.',
  *run(table, who) {
    const spheres = SPHERES.map((value) => ({ value, label: capitalised(value) }))
    const sphere = yield* choose({ key: 'sphere', label: 'Of', options: spheres, fallback: 'air' })
    const actions = SPELL_ACTIONS.map((value) => ({ value, label: value }))
    const action = yield* choose({ key: 'action', label: '', options: actions, fallback: 'Warp' })
    const level = yield* askNumber({ key: 'level', label: 'Level', min: 1, max: 5, fallback: 1 })
    yield* letSlip(table, who, { spheres: [sphere], level }, action)
  },
}
