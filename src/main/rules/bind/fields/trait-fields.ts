import { capitalised, folded, numeral, readNumber } from '@shared/words'
import { isPc } from '../../core/character'
import { talentField } from '../../core/conditions/views'
import { flagField, numberField, onSheet, textField } from '../../core/fields'
import type { Field } from '../../core/fields'
import { gearEntries } from '../../core/items/gear-text'
import { skillOf } from '../character/bonus'
import { allSpells, findSpell } from '../magic/spellbook'
import { ABILITY_NAMES, abilityName } from '../model/abilities'
import type { Bind, Table } from '../model/game'
import { isAnimal, setSkill } from '../model/sheet'
import type { Sheet } from '../model/sheet'
import {
  ATTRIBUTES,
  COMBAT_SKILLS,
  ELEMENTS,
  GENERAL_SKILLS,
  SHORT_NAMES,
  SKILLS,
} from '../model/traits'

const MOST = 99

const attributeFields = ATTRIBUTES.map((attribute) =>
  numberField<Bind>({
    key: attribute,
    label: capitalised(attribute),
    aliases: [SHORT_NAMES[attribute], attribute.slice(0, 3)],
    group: 'Attributes',
    min: -MOST,
    max: MOST,
    signed: true,
    appliesTo: ({ sheet }) => !sheet.lacks.includes(attribute),
    ...onSheet(attribute),
  }),
)

const skillFields = (group: string, skills: readonly string[]): Field<Bind>[] =>
  skills.map((skill) =>
    numberField<Bind>({
      key: skill,
      label: capitalised(skill),
      group,
      min: 0,
      max: MOST,
      read: ({ sheet }) => skillOf(sheet, skill),
      write: ({ sheet }, level) => setSkill(sheet, skill, level),
    }),
  )

/** "hide 4" as its name and its number. */
function rated(entry: string): [name: string, rating?: number] {
  const [, name, figure = ''] = /^(.*\S) ([+−-]?\d{1,2})$/.exec(entry) ?? []
  return name ? [folded(name), readNumber(figure)] : [folded(entry)]
}

const customSkills = ({ skills }: Sheet): [string, number][] =>
  Object.entries(skills).filter(([name]) => !SKILLS.includes(name))

const group = 'Gifts'

const otherSkills = textField<Bind>({
  key: 'other-skills',
  label: 'Other Skills',
  aliases: ['Skills'],
  group,
  placeholder: 'Flight 2, Xenomology 1',
  read: ({ sheet }) =>
    customSkills(sheet)
      .map(([name, level]) => `${capitalised(name)} ${numeral(level)}`)
      .join(', '),
  write({ sheet }, text) {
    for (const [name] of customSkills(sheet)) setSkill(sheet, name, 0)
    return gearEntries(text).filter((entry) => {
      const [name, level = 1] = rated(entry)
      const isSkill = /^\p{L}/u.test(name) && level >= 0
      if (isSkill) setSkill(sheet, name, level)
      return !isSkill
    })
  },
})

const abilities = textField<Bind>({
  key: 'abilities',
  label: 'Abilities',
  aliases: ['Ability', 'Features'],
  group,
  placeholder: 'hide 3, claws, quadruped',
  hint: `Any of ${ABILITY_NAMES.join(', ')}.`,
  entries: () => ABILITY_NAMES,
  read: ({ sheet }) =>
    Object.entries(sheet.abilities)
      .map(([name, rating]) => abilityName(name, rating))
      .join(', '),
  write({ sheet }, text) {
    sheet.abilities = {}
    return gearEntries(text).filter((entry) => {
      const [typed, rating] = rated(entry)
      const name = ABILITY_NAMES.find((each) => each === typed)
      const isKnown = name && (name !== 'hide' || (rating ?? 0) > 0)
      if (isKnown) sheet.abilities[name] = rating ?? 0
      return !isKnown
    })
  },
})

const spells = textField<Bind>({
  key: 'spells',
  label: 'Spells',
  group,
  placeholder: 'Wind Chill, Little Blessing',
  hint: 'Listed first when they cast. Any other spell can still be chosen.',
  entries: (table) => allSpells(table).map(({ name }) => name),
  read: ({ sheet }) => sheet.spells.join(', '),
  write({ sheet }, text, table) {
    sheet.spells = []
    return gearEntries(text).filter((entry) => {
      const spell = findSpell(table, entry)
      if (spell) sheet.spells.push(spell.name)
      return !spell
    })
  },
})

export const animalField = flagField<Bind>({
  key: 'animal',
  label: 'Animal',
  group: 'Nature',
  hint: 'It has no Intelligence or Charisma, never ducks a missile, and can be harvested.',
  appliesTo: (who) => !isPc(who),
  read: ({ sheet }) => isAnimal(sheet),
  write({ sheet }, value) {
    if (value === isAnimal(sheet)) return
    sheet.lacks = value ? ['intelligence'] : []
    if (value && sheet.charisma === 0) sheet.lacks.push('charisma')
  },
})

export const traitFields = (table: Table): Field<Bind>[] => [
  ...attributeFields,
  ...skillFields('Combat Skills', COMBAT_SKILLS),
  ...skillFields('Skills', GENERAL_SKILLS),
  ...skillFields('Spheres', ELEMENTS),
  otherSkills,
  talentField(table, group, 'Lucky, Specialist (locks)'),
  abilities,
  spells,
]
