/** The monsters of 5e-bits' database and API. */
import { z } from 'zod'
import type { Format } from '../core/format'
import { isObject } from '../core/json'
import { fitted, list, or, text, whole } from '../core/schemas'
import type { SheetContent } from '../sheets/sheet'
import { aboutOf, monsterOf } from './fifth'
import type { StatBlock } from './fifth'
import { commonShape, featuresShape, sectionsOf, words } from './json-fields'
import { bonusList, monsterSheet, SCORES } from './monster'
import type { Feature } from './monster'

const named = z.union([text, z.object({ name: text }).transform(({ name }) => name)])
const pairs = or(z.record(z.string(), z.union([text, z.boolean()])), {})

const usageSchema = z.object({ type: words, times: or(whole, 1), min_value: or(whole, 6) })

const features = list(
  z
    .object({ name: words, desc: words, usage: or(usageSchema, undefined) })
    .transform(({ name, desc, usage }): Feature => {
      const { type, times, min_value: least = 6 } = usage ?? {}
      const limit = {
        'per day': `${times}/Day`,
        'recharge on roll': `Recharge ${least}${least < 6 ? '–6' : ''}`,
        'recharge after rest': 'Recharges after a rest',
      }[type ?? '']
      if (!limit || /recharge|\/day/i.test(name)) return { name, desc }
      return {
        name: name.endsWith(')') ? `${name.slice(0, -1)}; ${limit})` : `${name} (${limit})`,
        desc,
      }
    }),
)

const armourSchema = z.object({
  value: whole,
  type: words,
  desc: words,
  armor: list(named),
  spell: or(named, ''),
  condition: or(named, ''),
})

const monsterSchema = z.looseObject({
  ...commonShape,
  desc: or(z.union([text, z.array(text)]), ''),
  hit_points_roll: words,
  speed: pairs,
  senses: pairs,
  armor_class: or(z.union([text, z.array(armourSchema)]), ''),
  proficiencies: list(z.object({ value: whole, name: words, proficiency: or(named, '') })),
  damage_vulnerabilities: list(named),
  damage_resistances: list(named),
  damage_immunities: list(named),
  condition_immunities: list(named),
  ...featuresShape(features),
})

type Given = z.output<typeof monsterSchema>

function armourText(given: Given['armor_class']): string {
  if (typeof given === 'string') return given
  return given
    .map(({ value, type, desc, armor, spell, condition }) => {
      const cause =
        desc ||
        armor.join(', ') ||
        spell ||
        condition ||
        (type === 'natural' ? 'natural armor' : '')
      return cause ? `${value} (${cause.toLowerCase()})` : `${value}`
    })
    .join(' or ')
}

const pairsText = (given: Given['speed']): string =>
  Object.entries(given)
    .sort(([a], [b]) => Number(b === 'walk') - Number(a === 'walk'))
    .map(([key, value]) =>
      `${key === 'walk' ? '' : key.replace('_p', ' P')} ${value === true ? '' : value}`.trim(),
    )
    .join(', ')

function blockOf(given: Given): StatBlock {
  const trained = (prefix: string): string =>
    bonusList(
      given.proficiencies.flatMap(({ value, name, proficiency }): [string, number][] => {
        const [sort, what = ''] = (proficiency || name).split(': ')
        return sort === prefix ? [[prefix === 'Skill' ? what : what.toLowerCase(), value]] : []
      }),
    )
  const dice = given.hit_points_roll || given.hit_dice
  return {
    name: given.name,
    about: aboutOf(given.size, given.type, given.subtype, given.alignment),
    ac: armourText(given.armor_class),
    hp: dice ? `${given.hit_points} (${dice})` : given.hit_points,
    speed: pairsText(given.speed),
    challenge: given.challenge_rating,
    scores: SCORES.map((score) => or(whole, undefined).safeParse(given[score.toLowerCase()]).data),
    lines: {
      Saves: trained('Saving Throw'),
      Skills: trained('Skill'),
      Senses: pairsText(given.senses),
      Languages: given.languages,
      Vulnerabilities: given.damage_vulnerabilities.join('; '),
      Resistances: given.damage_resistances.join('; '),
      Immunities: given.damage_immunities.join('; '),
      'Condition immunities': given.condition_immunities.join(', ').toLowerCase(),
    },
    sections: sectionsOf(given),
    notes: [given.desc].flat(),
  }
}

const isMonster = (json: unknown): boolean =>
  isObject(json) &&
  'hit_points' in json &&
  'challenge_rating' in json &&
  ('proficiencies' in json || Array.isArray(json.armor_class))

export const fiveEBits: Format<SheetContent> = {
  name: '5e-bits monsters',
  claims: ({ json }) => isMonster([json].flat()[0]),
  read({ json, name }) {
    const { monsters } = fitted(
      z.object({ monsters: z.array(monsterSchema) }),
      { monsters: [json].flat() },
      'bestiary',
    )
    return [monsterSheet(name, monsters.map(blockOf).map(monsterOf))]
  },
}
