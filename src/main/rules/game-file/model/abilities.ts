/**
 * Abilities are kept as their books word them, one to a line, and what can be played is read from
 * the words: "bite (d8, blast)", or "Bite (Recharge 5–6). +4 to hit… 7 (2d4 + 2) piercing damage".
 */
import { DICE, diceOf } from '@shared/markdown/plays'
import { capitalised, readNumber } from '@shared/words'
import { anyOf } from '../../core/page-phrase'
import type { Duration } from '../../core/effects'
import { linesOf, offers, sentencesOf, withDigitsMended } from './ability-lines'
import type { Value } from './game'
import type { Phrasing } from './phrasing'
import { durationOf } from './things'

export interface Damage {
  dice: string
  type: string
}

export interface Affliction {
  name: string
  duration?: Duration
}

export interface Save {
  /** The key of its check. */
  key: string
  answers: Record<string, Value>
  words: string
  damage: Damage[]
  isHalved: boolean
  /** What those who fail become. */
  condition?: Affliction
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
  /** Other dice for the first of its damage, and when they apply: "if used with two hands". */
  otherwise?: { dice: string; when: string }
  /** What a hit makes of its target, with no save. */
  inflicts?: string[]
  save?: Save
  isArea: boolean
  /** The farthest that it goes. */
  range?: number
  /** How often it can be used, and the least that a d6 must show to bring it back. */
  uses?: number
  recharge?: number
  /** The rests that bring it back, as written: "Short or Long Rest". */
  rest?: string
  /** The ability that it is one option of, and whose uses it shares. */
  optionOf?: string
  /** It is played only through its options. */
  hasOptions?: boolean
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
  ...BLANK,
  name,
  heading: name,
  isAttack: true,
  damage: [{ dice, type: '' }],
  ...more,
})

const SHORT = /([^(),;.:]{1,60}?) ?\(([^()]{1,120})\)(?:[,;]? (?:or|and) |[,;] ?|\.?$)/gy
const TO_HIT = /([+−–-] ?\d+) to hit|Attack Roll: ([+−–-] ?\d+)/i
const AREA =
  /\b((each|every) ([\w-]+ ){0,2}(creature|target|humanoid)s?|any(one| creature)|everyone|all creatures|creatures in the area|nearby targets|cone|radius)\b|-foot[- ]line/i
const HALVED = /half (as much |the |that )?(\w+ )?damage|success:? half|or half\b/i
/** These speak of a save that the creature makes itself. */
const OWN_SAVE = /damage or more|allows \w+ to make|with a DC of/i
/** These make a hit's condition hang on more than the hit. */
const RARELY = /swallow|advantage (against|on the attack)/i
const RANGE = /\b(?:reach|ranged?) (?:\d+(?: ft\.?)?\/)?(\d+)/gi

const firstNumber = (pattern: RegExp, text: string): number | undefined =>
  readNumber(pattern.exec(text)?.slice(1).find(Boolean) ?? '')

function limitsIn(brackets: string): Pick<Ability, 'uses' | 'recharge' | 'rest' | 'cost'> {
  const recharge = firstNumber(/recharge (\d)/i, brackets)
  const uses =
    firstNumber(/(\d+) ?(?:\/|a |per )day/i, brackets) ??
    (/recharge/i.test(brackets) ? 1 : undefined)
  const rest = /recharges? (?:after|on) an? ([^,;]*\brest)\b/i.exec(brackets)?.[1]
  return { uses, recharge, rest, cost: firstNumber(/costs (\d+)/i, brackets) ?? 1 }
}

/** Our ruling: what lasts until someone's next turn lasts through the next round. */
const NEXT_TURN: Duration = { lasts: 'rounds', span: 2 }

/** The options that follow an ability draw on its uses, and cost what it does. */
function withOptionsLinked(abilities: Ability[]): Ability[] {
  let parent: Ability | undefined
  for (const each of abilities) {
    if (!parent || each.uses || !offers(parent.name, each.name)) {
      const isBare = !each.isAttack && !each.save && each.damage.length === 0
      parent = isBare && (each.uses || /following/.test(each.text)) ? each : undefined
      continue
    }
    const { name: optionOf, uses, recharge, cost } = parent
    Object.assign(each, { optionOf, uses, recharge, cost, isArea: each.isArea || parent.isArea })
    parent.hasOptions = true
  }
  return abilities
}

export class AbilityReader {
  private readonly known = new Map<string, Ability[]>()
  private readonly damage: RegExp
  private readonly inBrackets: RegExp
  private readonly otherwise: RegExp
  private readonly affliction: RegExp
  private readonly state: RegExp
  private readonly saves: [RegExp, Phrasing][]

  constructor(private readonly lore: Lore) {
    const [types, condition] = [lore.types, lore.conditions].map((all) => anyOf([...all, '\0']))
    const type = `(?<type>${types})`
    const amount = String.raw`(?:\d+ ?\( ?(?<inner>${DICE}) ?\)|(?<![\w+−-])(?<amount>${DICE}|\d+))`
    this.damage = new RegExp(
      String.raw`(?<loss>loses? )?${amount}(?: ${type})?(?<said>(?:(?: \w+)? or \w+)? damage(?: to (?<to>${types}))?)?`,
      'giu',
    )
    this.inBrackets = new RegExp(
      String.raw`^(?<amount>${DICE}|\d+)(?: ${type})?(?: damage)?$`,
      'iu',
    )
    this.otherwise = new RegExp(
      String.raw`\bor \d+ ?\((${DICE})\) \w+ damage ((?:if|with|while|in|at) [^,.]+)`,
      'i',
    )
    // "…or be knocked prone", "…is frightened", or in the next sentence "On a failure, it is…".
    this.affliction = new RegExp(
      String.raw`^(?:[^.]*?\bor (?:(?:[^.]|ft\.)*? and )?(?:be |becomes? |falls? |(?=knocked))| is |[^.]*\. (?:On a fail\w+|Failure:)[^.]*? (?:is|becomes|and|has the) )(?:knocked |\w+ly )?(?<name>${condition})(?: condition)?(?: for (?<time>\d{1,3} (?:round|minute|hour|day)s?)|(?<turn> until the \w+ of [^.,]*turn))?`,
      'i',
    )
    this.state = new RegExp(
      String.raw`\b(?:target|creature|it) (?:is|has the) (${condition})`,
      'gi',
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
      abilities = withOptionsLinked(
        linesOf(text).flatMap((line) => this.listed(line) ?? this.described(line)),
      )
      for (const ability of abilities) ability.spends = spends
      if (this.known.size > 5000) this.known.clear()
      this.known.set(key, abilities)
    }
    return abilities
  }

  private damageOf({
    inner,
    amount = inner ?? '',
    to = '',
    type = to,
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
        heading: `${capitalised(name.trim())} (${brackets})`,
        damage,
        isAttack: damage.length > 0,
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

  private conditionNamed(word = ''): string | undefined {
    return this.lore.conditions.find((each) => each.toLowerCase() === word.toLowerCase())
  }

  private afflictionIn(text: string): Affliction | undefined {
    const { name: word, time, turn } = this.affliction.exec(text)?.groups ?? {}
    const name = this.conditionNamed(word)
    const duration = time ? durationOf(time.toLowerCase()) : turn ? NEXT_TURN : undefined
    return name ? { name, duration } : undefined
  }

  private inflictedBy(hit: string[]): string[] {
    const said = hit.filter((each) => !RARELY.test(each)).join('. ')
    const names = [...said.matchAll(this.state)].flatMap(
      ([, word]) => this.conditionNamed(word) ?? [],
    )
    return [...new Set(names)]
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
    if (OWN_SAVE.test(`${sentencesOf(text.slice(0, match.index)).at(-1)}${own}`)) return undefined
    const save = {
      key: phrasing.key,
      answers: phrasing.answers(match.groups ?? {}),
      words: match[0],
      damage: this.damageIn([own, ...later.filter((each) => /\bfail/i.test(each))].join('. ')),
      isHalved: HALVED.test(text),
      condition: this.afflictionIn(after),
    }
    return { save, at: match.index }
  }

  private described(line: string): Ability {
    const [, stem, brackets = '', rest] =
      /^((?:Variant: )?[^.:()]{1,60}?)(?: ?\(([^()]{1,120})\))?[.:] (.+)$/.exec(line) ?? []
    const text = withDigitsMended(rest ?? line)
    const name = stem ?? (line.length > 30 ? `${line.slice(0, 30).trim()}…` : line)
    const bonus = firstNumber(TO_HIT, text)
    const isAttack = bonus !== undefined && !/with spell attacks/.test(text)
    const { save, at } = this.saveIn(text) ?? {}
    const hit = isAttack ? sentencesOf(text.slice(0, at).split(/\bHit: ?/)[1] ?? '') : []
    const [, otherDice, when] = this.otherwise.exec(hit[0] ?? '') ?? []
    const isCounted = text.includes('included in the attack')
    let damage = isCounted ? [] : this.damageIn(hit[0] || text.slice(0, at))
    if (save?.isHalved && !isAttack && save.damage.length === 0)
      [save.damage, damage] = [damage, []]
    const ranges = [...text.matchAll(RANGE)].map(([, far]) => Number(far))
    return {
      name,
      heading: stem ? stem + (brackets && ` (${brackets})`) : '',
      text,
      isAttack,
      damage,
      save,
      ...limitsIn(brackets),
      tags: [
        ...brackets.toLowerCase().split(/ ?[,;] ?/),
        ...(text
          .slice(0, 40)
          .toLowerCase()
          .match(/melee|ranged|spell/g) ?? []),
      ],
      bonus: bonus ?? 0,
      otherwise: when ? { dice: this.damageOf({ amount: otherDice }).dice, when } : undefined,
      inflicts: this.inflictedBy(hit),
      isArea: !isAttack && AREA.test(text),
      range: isAttack && ranges.length > 0 ? Math.max(...ranges) : undefined,
    }
  }
}
