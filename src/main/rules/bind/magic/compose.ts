import { refuse } from '@shared/refusal'
import { capitalised, count } from '@shared/words'
import { askText, choose, confirm, objection, say, title, toggles } from '../../core/ask'
import type { Procedure } from '../../core/procedure'
import { define } from '../../core/table'
import { record } from '../character/narrate'
import { RUNNING } from '../character/numbers'
import { check } from '../checks/check'
import { askPair } from '../checks/pairs'
import type { Character, CharacterAction, Table } from '../model/game'
import { hasKnack } from '../model/knacks'
import { DESCRIPTORS, levelOf, SPELL_ACTIONS, spellSchema, SPHERES } from '../model/spell'
import type { Spell } from '../model/spell'
import { IMPACTS, usualAmount } from '../model/spell-text'
import { NO_SKILL } from '../model/traits'
import { sphereTerms, whyNotCast } from './caster'
import { effectOf, formOf, IMPACT_NAMES, rankOf, reachOf } from './describe'
import { findSpell, spells } from './spellbook'

export const SPELL_PARTS = {
  Wax: 'Strengthens.',
  Wane: 'Weakens.',
  Warp: 'Alters.',
  Witness: 'Answers yes or no.',
  Detailed: 'Shaped with care.',
  Devious: 'Hidden, and slow to build.',
  Distant: 'At exactly its range, never nearer.',
  Divergent: 'Two opposed Spheres at once.',
  Duplicated: 'Spreads to the nearest, friend or foe.',
}

const part = <Name extends keyof typeof SPELL_PARTS>(
  value: Name,
): { value: Name; label: string; hint: string } => ({
  value,
  label: value,
  hint: SPELL_PARTS[value],
})

const SPHERE_OPTIONS = SPHERES.map((value) => ({ value, label: capitalised(value) }))

const EFFECTS = [
  { value: 'none', label: 'Nothing to count' },
  { value: 'lasting', label: 'A lasting effect' },
  ...IMPACTS.map((value) => ({ value, label: capitalised(IMPACT_NAMES[value]) })),
]

function* askParts(table: Table): Procedure<Omit<Spell, 'name' | 'id' | 'aliases'>> {
  const spheres = [
    yield* choose({ key: 'sphere', label: 'Sphere', options: SPHERE_OPTIONS, fallback: 'air' }),
  ]
  const action = yield* choose({
    key: 'action',
    label: 'Action',
    options: SPELL_ACTIONS.map(part),
    fallback: 'Wax',
  })
  const descriptors = yield* toggles({
    key: 'descriptors',
    label: 'Descriptors',
    options: DESCRIPTORS.map(part),
  })
  if (descriptors.includes('Divergent')) {
    const options = SPHERE_OPTIONS.filter(({ value }) => !spheres.includes(value))
    spheres.push(
      yield* choose({
        key: 'second-sphere',
        label: 'Second Sphere',
        options,
        fallback: options[0]?.value,
      }),
    )
  }
  const isResisted = yield* confirm({
    key: 'resisted',
    label: 'Its target resists',
    fallback: true,
  })
  const resistedBy = isResisted
    ? yield* askPair(table, { row: 'With', fallback: RUNNING })
    : { factor: 'the circumstances', tn: 7 }
  const effect = yield* choose({
    key: 'effect',
    label: 'Its potency gives',
    options: EFFECTS,
    fallback: 'none',
  })
  const notes = yield* askText({ key: 'text', label: 'What it does', fallback: '' })
  const kind = IMPACTS.find((each) => each === effect)
  const lasting = effect === 'lasting' ? { changes: {} } : undefined
  return {
    spheres,
    action,
    descriptors,
    resistedBy,
    notes,
    impacts: kind ? [{ kind, amount: usualAmount(kind) }] : [],
    lasting,
  }
}

/** A week's work for each level, and then a roll. True if the spell is learnt. */
function* study(table: Table, who: Character, spell: Spell): Procedure<boolean> {
  const level = levelOf(spell)
  const label = `Work it out in Downtime: ${count(level, 'week')}, TN ${10 + level}`
  if (
    hasKnack(who.sheet, 'Wild Caster') ||
    !(yield* confirm({ key: 'study', label, fallback: true }))
  )
    return true
  const extra = sphereTerms(who.sheet, spell)
  const name = `Composing ${spell.name}`
  const { outcome } = yield* check(table, who, {
    name,
    attribute: 'intelligence',
    skill: NO_SKILL,
    tn: 10 + level,
    extra,
  })
  if (outcome !== 'tie') return outcome === 'prize'
  return yield* confirm({ key: 'mishap', label: 'Learn it, with a mishap', fallback: true })
}

export const composeAction: CharacterAction = {
  id: 'compose',
  label: 'Compose a spell',
  group: 'Magic',
  needs: 'life',
  offer: () => undefined,
  *run(table, who) {
    yield* title(`${who.name} composes a spell`)
    const parts = yield* askParts(table)
    const draft = spellSchema.parse({ ...parts, name: 'this spell' })
    yield* say(
      `${rankOf(draft)}: ${levelOf(draft)} MP, ${levelOf(draft) + 1} AP. ${reachOf(draft)}. ${effectOf(draft)}`,
      'arcane',
    )
    const name = (yield* askText({ key: 'name', label: 'Name' })).replace(/[,;()]/g, '').trim()
    if (!name || findSpell(table, name))
      refuse(`Give the spell a name of its own: “${name}” will not do.`)
    const spell = spellSchema.parse({ ...parts, name })
    const reason = whyNotCast(who, spell)
    if (reason) yield* objection(table, 'beyond-them', reason)
    if (!(yield* study(table, who, spell))) return
    define(table, spells, spell)
    who.sheet.spells.push(name)
    record(
      table,
      'character',
      who,
      `${who.name} composes ${name}: ${formOf(spell)}, ${rankOf(spell)}.`,
    )
  },
}
