/**
 * Abilities are kept as their books word them, one to a line, and what can be played is read from
 * the words: "bite (d8, blast)", or "Bite (Recharge 5–6). +4 to hit… 7 (2d4 + 2) piercing damage".
 */
import { DICE, diceOf, NUMBER_WORDS } from '@shared/markdown/plays'
import { capitalised, readNumber } from '@shared/words'
import { anyOf } from '../../core/page-phrase'
import type { Duration } from '../../core/effects'
import type { Value } from './game'
import type { Phrasing } from './phrasing'
import { durationOf } from './things'

export interface Damage {
  dice: string
  type: string
}

export interface Save {
  /** The key of its check. */
  key: string
  answers: Record<string, Value>
  words: string
  damage: Damage[]
  isHalved: boolean
  /** What those who fail become. */
  condition?: { name: string; duration?: Duration }
}

export interface Ability {
  name: string
  /** The name with its brackets. */
  heading: string
  text: string
  tags: string[]
  isAttack: boolean
  bonus: number
  damage: Damage[]
  save?: Save
  isArea: boolean
  /** The farthest that it goes. */
  range?: number
  /** How often it can be used, and the least that a d6 must show to bring it back. */
  uses?: number
  recharge?: number
  cost: number
  /** The gauge that its cost comes off. */
  spends?: string
}

export interface Lore {
  types: string[]
  conditions: string[]
  phrasings: Phrasing[]
}

const BLANK = { text: '', tags: [], isAttack: false, bonus: 0, damage: [], isArea: false, cost: 1 }

export const plainAttack = (name: string, dice: string, more: Partial<Ability> = {}): Ability => ({
  ...{ ...BLANK, name, heading: name, isAttack: true, damage: [{ dice, type: '' }] },
  ...more,
})

const SHORT = /([^(),;.:]{1,60}?) ?\(([^()]{1,120})\)(?:[,;]? (?:or|and) |[,;] ?|\.?$)/gy
const TO_HIT = /([+−–-] ?\d+) to hit|Attack Roll: ([+−–-] ?\d+)/i
const AREA =
  /\b(each (other )?(creature|target)|any(one| creature)|everyone|all creatures|cone|radius)\b|-foot[- ]line/i
const HALVED = /half (as much|the|that)? ?damage|success:? half|or half\b/i
const RANGE = /\b(?:reach|ranged?) (?:\d+(?: ft\.?)?\/)?(\d+)/gi

const firstNumber = (pattern: RegExp, text: string): number | undefined =>
  readNumber(pattern.exec(text)?.slice(1).find(Boolean) ?? '')

const sentencesOf = (text: string): string[] => text.split(/\. (?=\p{Lu})/u)

function limitsIn(brackets: string): Pick<Ability, 'uses' | 'recharge' | 'cost'> {
  const recharge = firstNumber(/recharge (\d)/i, brackets)
  const uses =
    firstNumber(/(\d+) ?(?:\/|a |per )day/i, brackets) ??
    (/recharge/i.test(brackets) ? 1 : undefined)
  return { uses, recharge, cost: firstNumber(/costs (\d+)/i, brackets) ?? 1 }
}

export class AbilityReader {
  private readonly known = new Map<string, Ability[]>()
  private readonly damage: RegExp
  private readonly inBrackets: RegExp
  private readonly affliction: RegExp
  private readonly saves: [RegExp, Phrasing][]

  constructor(private readonly lore: Lore) {
    const type = `(?<type>${anyOf([...lore.types, '\0'])})`
    const amount = String.raw`(?:\d+ ?\( ?(?<inner>${DICE}) ?\)|(?<![\w(+−-])(?<amount>${DICE}|\d+))`
    this.damage = new RegExp(
      String.raw`(?<loss>loses? )?${amount}(?: ${type})?(?<said>(?: \w+ or \w+)? damage)?`,
      'giu',
    )
    this.inBrackets = new RegExp(
      String.raw`^(?<amount>${DICE}|\d+)(?: ${type})?(?: damage)?$`,
      'iu',
    )
    this.affliction = new RegExp(
      String.raw`^[^.]*?\bor (?:[^.]*? and )?(?:be|becomes?|falls?) (?:knocked |magically )?(${anyOf([...lore.conditions, '\0'])})(?: for (\d{1,3} (?:round|minute|hour|day)s?))?`,
      'i',
    )
    this.saves = lore.phrasings.map((each) => [
      new RegExp(String.raw`\b${each.pattern}(?!\w)`, 'iu'),
      each,
    ])
  }

  /** They are shared: never edit one. */
  read(text: string, spends?: string): Ability[] {
    if (text === '') return []
    const key = spends ? `${spends}\n${text}` : text
    let abilities = this.known.get(key)
    if (!abilities) {
      const lines = text
        .split('\n')
        .map((line) => line.replace(/[*_]/g, '').replace(/\s+/g, ' ').replace(/^ ?- /, '').trim())
      abilities = lines.filter(Boolean).flatMap((line) => this.listed(line) ?? this.described(line))
      for (const ability of abilities) ability.spends = spends
      if (this.known.size > 5000) this.known.clear()
      this.known.set(key, abilities)
    }
    return abilities
  }

  private damageOf({
    inner,
    amount = inner ?? '',
    type = '',
  }: Partial<Record<string, string>>): Damage {
    const named = this.lore.types.find((each) => each.toLowerCase() === type.toLowerCase())
    return { dice: diceOf(amount).replaceAll(' ', ''), type: named ?? '' }
  }

  /** "dagger (d6) or sling (+2, d6, blast)", if that is the whole line. */
  private listed(line: string): Ability[] | undefined {
    const entries = [...line.matchAll(SHORT)]
    if (entries.map(([all]) => all).join('') !== line) return undefined
    const attacks = entries.map(([, name = '', brackets = '']) => {
      const parts = brackets.split(/ ?[,;] ?/)
      const damage = parts.flatMap((part) => {
        const groups = this.inBrackets.exec(part)?.groups
        return groups ? this.damageOf(groups) : []
      })
      return plainAttack(capitalised(name.trim()), '', {
        ...{
          heading: `${capitalised(name.trim())} (${brackets})`,
          damage,
          isAttack: damage.length > 0,
        },
        ...limitsIn(brackets),
        tags: parts.map((part) => part.toLowerCase()),
        bonus: firstNumber(/(?:^|, ?)([+−-]\d+)(?:,|$| to hit)/, brackets) ?? 0,
      })
    })
    return attacks.some(({ isAttack }) => isAttack) ? attacks : undefined
  }

  /** The first damage in some words, with whatever "plus" adds to it in the same sentence. */
  private damageIn(text: string): Damage[] {
    const found: Damage[] = []
    let end = 0
    for (const { 0: all, index, groups = {} } of text.matchAll(this.damage)) {
      const isNamed =
        groups.said && (groups.type || groups.inner || /d/i.test(all.split(' ')[0] ?? ''))
      if (!isNamed && !(groups.loss && groups.type)) continue
      const [between, part] = [text.slice(end, index), this.damageOf(groups)]
      if (found.length > 0 && /\. [A-Z]/.test(between)) break
      const isAdded =
        /(plus|^,? and) $/.test(between) && !found.some(({ type }) => type === part.type)
      if (found.length === 0 || isAdded) found.push(part)
      end = index + all.length
    }
    return found
  }

  private saveIn(text: string): { save: Save; at: number } | undefined {
    const [first] = this.saves
      .flatMap(([pattern, phrasing]) => {
        const match = pattern.exec(text)
        return match ? { match, phrasing } : []
      })
      .sort((a, b) => a.match.index - b.match.index)
    if (!first) return undefined
    const { match, phrasing } = first
    const after = text.slice(match.index + match[0].length)
    // Damage further on, such as a disease's, is no part of this save.
    const [own, ...later] = sentencesOf(after)
    const [, word = '', time] = this.affliction.exec(after) ?? []
    const name = this.lore.conditions.find((each) => each.toLowerCase() === word.toLowerCase())
    const save = {
      ...{ key: phrasing.key, answers: phrasing.answers(match.groups ?? {}), words: match[0] },
      ...{
        damage: this.damageIn([own, ...later.filter((each) => /\bfail/i.test(each))].join('. ')),
        isHalved: HALVED.test(text),
      },
      condition: name
        ? { name, duration: time ? durationOf(time.toLowerCase()) : undefined }
        : undefined,
    }
    return { save, at: match.index }
  }

  private described(line: string): Ability {
    const [, stem, brackets = '', rest] =
      /^([^.:()]{1,60}?)(?: ?\(([^()]{1,120})\))?[.:] (.+)$/.exec(line) ?? []
    const text = rest ?? line
    const name = stem ?? (line.length > 30 ? `${line.slice(0, 30).trim()}…` : line)
    const bonus = firstNumber(TO_HIT, text)
    const isAttack = bonus !== undefined && !/with spell attacks/.test(text)
    const { save, at } = this.saveIn(text) ?? {}
    const [hit] = isAttack ? sentencesOf(text.slice(0, at).split(/\bHit: ?/)[1] ?? '') : []
    let damage = this.damageIn(hit || text.slice(0, at))
    if (save?.isHalved && !isAttack && save.damage.length === 0)
      [save.damage, damage] = [damage, []]
    const ranges = [...text.matchAll(RANGE)].map(([, far]) => Number(far))
    return {
      ...{
        name,
        heading: stem ? stem + (brackets && ` (${brackets})`) : '',
        text,
        isAttack,
        damage,
        save,
      },
      ...limitsIn(brackets),
      tags: [
        ...brackets.toLowerCase().split(/ ?[,;] ?/),
        ...(text
          .slice(0, 40)
          .toLowerCase()
          .match(/melee|ranged|spell/g) ?? []),
      ],
      bonus: bonus ?? 0,
      isArea: !isAttack && AREA.test(text),
      range: isAttack && ranges.length > 0 ? Math.max(...ranges) : undefined,
    }
  }
}

const countOf = (word = ''): number =>
  Number(word) || NUMBER_WORDS.indexOf(word.toLowerCase()) + 1 || 1

/** The attacks that "makes three attacks: one with its bite and two with its claws" comes to. */
export function routineOf({ text }: Ability, attacks: Ability[]): Ability[] {
  const [, sentence = ''] = /\bmakes? ([^.]*\battacks?\b[^.]*)/i.exec(text) ?? []
  const [choice = ''] = sentence.split(/,? or (?=\w+ (?:with|\w+ attacks))/)
  const amount = `(a|\\d|${NUMBER_WORDS.join('|')})`
  const named = attacks.flatMap((attack) => {
    const name = anyOf([attack.name.replace(/s$/, '')])
    const found = new RegExp(
      `\\b${amount} (?:(?:\\w+ )?attacks?,? )?(?:(?:with|using) (?:its|his|her|their|a) |to )?${name}`,
      'i',
    ).exec(choice)
    return found ? Array<Ability>(countOf(found[1])).fill(attack) : []
  })
  const [, times] =
    new RegExp(`^${amount} (?:melee |weapon |ranged )*attacks?`, 'i').exec(choice) ?? []
  return named.length === 0 && times && attacks[0]
    ? Array<Ability>(countOf(times)).fill(attacks[0])
    : named
}
