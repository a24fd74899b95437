/** Obsidian's Fantasy Statblocks: YAML in a `statblock` fence. */
import { parse, stringify } from 'yaml'
import { messageOf } from '@shared/refusal'
import { readNumber } from '@shared/words'
import { isObject } from '../core/json'
import type { JsonObject } from '../core/json'
import { aboutOf, monsterOf } from './fifth'
import type { StatBlock } from './fifth'
import { bonusList } from './monster'
import type { Feature, Found } from './monster'

const FENCE = /^[> ]*(```+|~~~+) ?statblock *\n([^]*?)^[> ]*\1/gm

/** How the plugin draws a block, which is nothing to the creature. */
const OF_THE_PLUGIN =
  /^(layout|image|columns?|columnWidth|columnHeight|forceColumns|dice|render|bestiary|statblock|cssclasses)$/

const unlinked = (text: string): string =>
  text.replace(/\[\[(?:[^[\]|]*\|)?([^[\]]*)\]\]|\[([^[\]]*)\]\([^()]*\)/g, '$1$2')

function wordsOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(wordsOf).join(', ')
  return isObject(value)
    ? stringify(value, { lineWidth: 0 }).trim()
    : unlinked(String(value ?? '')).trim()
}

const listOf = (value: unknown): unknown[] => (value ? [value].flat() : [])

function featureOf(given: unknown): Feature {
  const [name, desc] = Array.isArray(given)
    ? given
    : isObject(given)
      ? [given.name, given.desc]
      : ['', given]
  return { name: wordsOf(name), desc: wordsOf(desc) }
}

function bonusesOf(given: unknown, letters?: number): string {
  if (typeof given === 'string') return given
  const pairs = listOf(given).flatMap((each) =>
    !isObject(each)
      ? []
      : 'name' in each
        ? [[wordsOf(each.name), each.desc] as const]
        : Object.entries(each),
  )
  return bonusList(
    pairs.map(([name, bonus]) => [name.slice(0, letters), readNumber(wordsOf(bonus)) ?? 0]),
  )
}

function blockOf(given: JsonObject): StatBlock {
  const unread = new Set(Object.keys(given).filter((key) => !OF_THE_PLUGIN.test(key)))
  const take = (key: string): unknown => (unread.delete(key), given[key])
  const words = (key: string): string => wordsOf(take(key))
  const features = (...keys: string[]): Feature[] =>
    keys.flatMap((key) => listOf(take(key)).map(featureOf))
  const withAside = (key: string, other: string): string =>
    [words(key), words(other).replace(/.+/, '($&)')].join(' ').trim()
  const spells = listOf(take('spells')).map(wordsOf).join('; ')
  const block = {
    name: words('name'),
    about: aboutOf(words('size'), words('type'), words('subtype'), words('alignment')),
    ac: withAside('ac', 'ac_class'),
    hp: withAside('hp', 'hit_dice'),
    speed: words('speed'),
    challenge: words('cr'),
    scores: listOf(take('stats')).map((score) => readNumber(wordsOf(score))),
    lines: {
      Saves: bonusesOf(take('saves'), 3),
      Skills: bonusesOf(take('skillsaves')),
      Senses: words('senses'),
      Languages: words('languages'),
      Vulnerabilities: words('damage_vulnerabilities'),
      Resistances: words('damage_resistances'),
      Immunities: words('damage_immunities'),
      'Condition immunities': words('condition_immunities'),
    },
    sections: {
      Traits: [...features('traits'), ...(spells ? [{ name: 'Spells', desc: spells }] : [])],
      Actions: features('actions'),
      'Bonus actions': features('bonus_actions'),
      Reactions: features('reactions'),
      'Legendary actions': features('legendary_actions'),
    },
  }
  return {
    ...block,
    notes: [...unread].flatMap((key) =>
      words(key) ? `${key.replaceAll('_', ' ')}: ${words(key)}` : [],
    ),
  }
}

/** With no aliases, which is what the library takes `*words*` for, and which can go in a circle. */
function readYaml(text: string): { given?: unknown; fault?: string } {
  try {
    const options = { uniqueKeys: false, prettyErrors: false, logLevel: 'error' } as const
    return { given: parse(text, { ...options, maxAliasCount: 0 }) }
  } catch (error) {
    return { fault: messageOf(error) }
  }
}

export function inFences(text: string): Found {
  const found: Found = { monsters: [], warnings: [], rest: text.replace(FENCE, '') }
  for (const [place, [, , body = '']] of [...text.matchAll(FENCE)].entries()) {
    const { given, fault } = readYaml(body.replace(/^> ?/gm, ''))
    const why = fault ? `is not YAML (${fault})` : 'has no numbers of its own'
    if (isObject(given) && given.name && 'hp' in given)
      found.monsters.push(monsterOf(blockOf(given)))
    else found.warnings.push(`Stat block ${place + 1} ${why}, and was left out.`)
  }
  return found
}
