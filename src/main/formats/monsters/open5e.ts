/** Open5e's monsters: from its API, or from its data files, where lists are JSON inside the JSON. */
import { z } from 'zod'
import type { Format } from '../core/format'
import { isObject, parseJson } from '../core/json'
import type { JsonObject } from '../core/json'
import { fitted, list, or, text, whole } from '../core/schemas'
import type { SheetContent } from '../sheets/sheet'
import { aboutOf, monsterOf } from './fifth'
import type { StatBlock } from './fifth'
import { commonShape, featuresShape, sectionsOf, words } from './json-fields'
import { bonusList, monsterSheet, SCORES } from './monster'

const features = list(z.object({ name: words, desc: words }))

const monsterSchema = z.looseObject({
  ...commonShape,
  desc: words,
  legendary_desc: words,
  armor_class: words,
  armor_desc: words,
  cr: words,
  damage_vulnerabilities: words,
  damage_resistances: words,
  damage_immunities: words,
  condition_immunities: words,
  senses: words,
  skills: or(z.record(z.string(), or(whole, 0)), {}),
  speed: or(z.union([text, z.record(z.string(), z.union([text, z.boolean(), z.null()]))]), ''),
  ...featuresShape(features),
})

type Given = z.output<typeof monsterSchema>

function speedText(speed: Given['speed']): string {
  if (typeof speed === 'string') return speed
  const { walk, ...others } = speed
  return Object.entries({ '': walk, ...others })
    .flatMap(([way, value]) =>
      value === true
        ? way
        : !value
          ? []
          : /^\d+$/.test(value)
            ? `${way} ${value} ft.`.trim()
            : value,
    )
    .join(', ')
}

const bracketed = (main: string, aside: string): string => (aside ? `${main} (${aside})` : main)

function blockOf(given: Given): StatBlock {
  const numberAt = (key: string): number | undefined =>
    or(whole, undefined).safeParse(given[key.toLowerCase()]).data
  const saves = SCORES.flatMap((score): [string, number][] => {
    const bonus = numberAt(`${score}_save`)
    return bonus === undefined ? [] : [[score.slice(0, 3), bonus]]
  })
  return {
    name: given.name,
    about: aboutOf(given.size, given.type, given.subtype, given.alignment),
    ac: bracketed(given.armor_class, given.armor_desc),
    hp: bracketed(given.hit_points, given.hit_dice),
    speed: speedText(given.speed),
    challenge: given.challenge_rating || given.cr,
    scores: SCORES.map(numberAt),
    lines: {
      Saves: bonusList(saves),
      Skills: bonusList(Object.entries(given.skills)),
      Senses: given.senses,
      Languages: given.languages,
      Vulnerabilities: given.damage_vulnerabilities,
      Resistances: given.damage_resistances,
      Immunities: given.damage_immunities,
      'Condition immunities': given.condition_immunities,
    },
    sections: sectionsOf(given),
    notes: [given.legendary_desc, given.desc],
  }
}

const entriesIn = (json: unknown): unknown[] =>
  (isObject(json) && Array.isArray(json.results) ? json.results : [json].flat()).map((each) =>
    isObject(each) && isObject(each.fields) ? each.fields : each,
  )

const unpacked = (entry: JsonObject): JsonObject =>
  Object.fromEntries(
    Object.entries(entry).map(([key, value]) =>
      key.endsWith('_json')
        ? [
            key.slice(0, -5),
            typeof value === 'string' && /^\s*[[{]/.test(value) ? parseJson(value) : null,
          ]
        : [key, value],
    ),
  )

const MARKS = ['actions_json', 'armor_desc', 'strength_save', 'document__slug', 'special_abilities']

export const open5e: Format<SheetContent> = {
  name: 'Open5e monsters',
  claims({ json }) {
    const [first] = entriesIn(json)
    return (
      isObject(first) &&
      'hit_points' in first &&
      'armor_class' in first &&
      MARKS.some((key) => key in first)
    )
  },
  read({ json, name }) {
    const given = entriesIn(json).map((each) => (isObject(each) ? unpacked(each) : each))
    const { monsters } = fitted(
      z.object({ monsters: z.array(monsterSchema) }),
      { monsters: given },
      'bestiary',
    )
    return [monsterSheet(name, monsters.map(blockOf).map(monsterOf))]
  },
}
