import { refuse } from '@shared/refusal'
import { capitalised } from '@shared/words'
import { talentField } from '../core/conditions/views'
import { DOLLARS } from '../core/currency'
import { choiceField, flagField, numberField, onSheet, textField } from '../core/fields'
import type { Field } from '../core/fields'
import { coinFields, sectionField } from '../core/items/gear-fields'
import { RATION, rationField } from '../core/items/supplies'
import { entriesOf, entryNamed } from '../core/list-text'
import { advanced, FIRST_VALUE, newSkill } from './character/skills'
import { FATES, GAUGE_TOP, isImportant, isInvestigator, limitOf } from './model/game'
import type { Character, Modifier, Mythos, Sheet, Table } from './model/game'
import { tables } from './model/tables'
import { modifierInWords, readModifiers } from './rolls/offers'

type KeysOf<Value> = { [Key in keyof Sheet]: Sheet[Key] extends Value ? Key : never }[keyof Sheet]
type Details = Partial<Pick<Field<Mythos>, 'aliases' | 'hint' | 'appliesTo'>> & { group: string }

const ENEMY = { group: 'As an Enemy', appliesTo: (actor: Character) => !isInvestigator(actor) }
const LEARNT = { group: 'Skills and Stories' }
const CARRIED = { group: 'Carried' }
const STATE = { group: 'How they are' }
const MIND = { ...STATE, appliesTo: isImportant }

const whole = (
  key: KeysOf<number>,
  label: string,
  [min, max]: [number, number],
  details: Details,
): Field<Mythos, number> =>
  numberField<Mythos>({
    key,
    label,
    min,
    max,
    signed: min < 0,
    ...details,
    ...onSheet(key),
  })

const flag = (key: KeysOf<boolean>, label: string, details: Details): Field<Mythos> =>
  flagField<Mythos>({
    key,
    label,
    ...details,
    ...onSheet(key),
  })

const inWords = (modifiers: Modifier[]): string => modifiers.map(modifierInWords).join(', ')

const gauges: Field<Mythos>[] = [
  {
    ...whole('damage', 'Damage', [0, 999], { ...STATE, aliases: ['Dmg', 'Damage Gauge'] }),
    write: (actor, damage: number) => void (actor.sheet.damage = Math.min(damage, limitOf(actor))),
  },
  {
    ...whole('madnessFloor', 'Madness floor', [0, GAUGE_TOP], {
      ...MIND,
      aliases: ['Permanent Madness'],
    }),
    write({ sheet }, floor: number) {
      sheet.madnessFloor = floor
      sheet.madness = Math.max(sheet.madness, floor)
    },
  },
  {
    ...whole('madness', 'Madness', [0, GAUGE_TOP], { ...MIND, aliases: ['Madness Meter'] }),
    write({ name, sheet }, madness: number) {
      if (madness < sheet.madnessFloor) {
        refuse(`${sheet.madnessFloor} of ${name}’s Madness is permanent. Lower that first.`)
      }
      sheet.madness = madness
    },
  },
]

const lists: Field<Mythos>[] = [
  textField<Mythos>({
    key: 'skills',
    long: true,
    label: 'Skills',
    ...LEARNT,
    placeholder: 'Firearms +4, Occult +3',
    entries: () => tables().skills,
    hint: 'A Trait that alters a Skill changes its value here.',
    read: ({ sheet }) => inWords(sheet.skills),
    write({ sheet }, text) {
      sheet.skills = readModifiers(text, FIRST_VALUE).map(({ name, value }) => {
        const known = entryNamed(sheet.skills, name)
        return known?.value === value ? { ...known } : { ...newSkill(name), value }
      })
    },
  }),
  textField<Mythos>({
    key: 'halfSteps',
    label: 'Half-steps earned',
    isOffPaper: true,
    ...LEARNT,
    appliesTo: isInvestigator,
    placeholder: 'Occult 3',
    entries: () => tables().skills,
    read: ({ sheet }) =>
      sheet.skills
        .filter(({ halfSteps }) => halfSteps > 0)
        .map(({ name, halfSteps }) => `${name} ${halfSteps}`)
        .join(', '),
    write({ sheet }, text) {
      const earned = readModifiers(text)
      sheet.skills = sheet.skills.map((skill) =>
        advanced(
          { ...skill, halfSteps: 0 },
          Math.max(0, entryNamed(earned, skill.name)?.value ?? 0),
        ),
      )
      return earned.filter(({ name }) => !entryNamed(sheet.skills, name)).map(modifierInWords)
    },
  }),
  textField<Mythos>({
    key: 'stories',
    long: true,
    label: 'Stories',
    aliases: ['Story', 'Traits'],
    ...LEARNT,
    placeholder: 'Afraid of deep water; owes the bank',
    hint: 'Put a semicolon between Stories.',
    read: ({ sheet }) => sheet.stories.join('; '),
    write: ({ sheet }, text) => void (sheet.stories = entriesOf(text, /[;\n]/)),
  }),
]

const carried = (table: Table): Field<Mythos>[] => [
  sectionField(table, {
    key: 'weapons',
    label: 'Weapons',
    aliases: ['Weapon'],
    ...CARRIED,
    placeholder: 'pistol, tommy gun (Harm +2)',
    hint: 'Give the Harm of any that the quick reference does not list.',
    holds: ({ weapon }) => weapon !== undefined,
  }),
  sectionField(table, {
    key: 'possessions',
    label: 'Possessions',
    aliases: ['Gear', 'Equipment', 'Items', 'Inventory'],
    ...CARRIED,
    placeholder: 'flashlight, heavy coat',
    holds: ({ name, weapon }) => !weapon && name !== RATION,
  }),
  rationField(CARRIED.group),
  ...coinFields(DOLLARS, CARRIED.group),
  talentField(table, LEARNT.group),
]

/** An Enemy's Limit comes before its Damage, which an import checks against it. */
export const fields = (table: Table): Field<Mythos>[] => [
  whole('cr', 'CR', [0, 99], { ...ENEMY, aliases: ['Challenge Rating', 'Challenge'] }),
  whole('harm', 'Harm', [-3, 6], { ...ENEMY, hint: 'Without a weapon. Fists are −1.' }),
  whole('limit', 'Limit', [1, 999], { ...ENEMY, aliases: ['Damage limit'] }),
  whole('horror', 'Horror', [0, GAUGE_TOP], { ...ENEMY, hint: 'Madness gained at first sight.' }),
  whole('pursuit', 'Pursuit', [-20, 20], {
    ...ENEMY,
    aliases: ['Flee'],
    hint: 'Added to the CR of fleeing.',
  }),
  textField<Mythos>({
    key: 'edges',
    label: 'Edges',
    ...ENEMY,
    placeholder: 'In water +3',
    hint: 'Situations that change its CR.',
    read: ({ sheet }) => inWords(sheet.edges),
    write: ({ sheet }, text) => void (sheet.edges = readModifiers(text)),
  }),
  flag('isImportant', 'Important actor', {
    ...ENEMY,
    aliases: ['Important'],
    hint: 'Rolls as an Investigator does.',
  }),
  flag('isProtected', 'Protected', { ...ENEMY, aliases: ['Armour', 'Armor', 'Protection'] }),
  flag('isSwarm', 'Swarm', { ...ENEMY, hint: 'Guns do it Harm −1.' }),
  textField<Mythos>({
    key: 'archetype',
    label: 'Archetype',
    aliases: ['Occupation'],
    group: 'Who',
    appliesTo: isImportant,
    ...onSheet('archetype'),
  }),
  ...lists,
  ...carried(table),
  ...gauges,
  whole('instability', 'Instability', [-20, 0], MIND),
  whole('sanity', 'Sanity', [0, 999], { ...MIND, aliases: ['Sanity Points', 'San', 'SP'] }),
  textField<Mythos>({
    key: 'wounds',
    long: true,
    label: 'Wounds',
    ...MIND,
    placeholder: 'Broken arm −4',
    read: ({ sheet }) => inWords(sheet.wounds),
    write({ sheet }, text) {
      const wounds = readModifiers(text, -1).filter(({ value }) => value !== 0)
      sheet.wounds = wounds.map(({ name, value }) => ({ name, value: -Math.abs(value) }))
    },
  }),
  choiceField<Mythos, Sheet['fate']>({
    key: 'fate',
    label: 'State',
    isOffPaper: true,
    ...STATE,
    options: FATES.map((value) => ({ value, label: capitalised(value) })),
    ...onSheet('fate'),
  }),
  flag('isDead', 'Dead', STATE),
]
