/** Cards, stat blocks and sheets, laid out as the game file says. */
import type { Badge, Block, Card, Gauge, ListItem, Panel, Stat } from '@shared/blocks'
import { numeral, signed } from '@shared/words'
import { effectBadges, modifierPanels } from '../../core/conditions/views'
import type { Load } from '../../core/gear'
import { gearPanel, namesOf } from '../../core/items/gear-views'
import type { Standing } from '../../core/ruleset'
import type { Ability } from '../model/abilities'
import { numberOf } from '../model/game'
import type { Scope, Sheet } from '../model/game'
import { isFor } from '../model/numbers'
import type { Trait } from '../model/numbers'
import { template, valueText } from '../model/template'
import type { Template } from '../model/template'
import { abilitiesIn, isPlayable, usesGone, whySpent } from '../play/arsenal'
import { damageWords } from '../play/fight-actions'
import type { Rules } from '../play/rules'

const MOST_ON_A_CARD = 4

function buttonLabel({ isAttack, bonus, damage, save }: Ability, rollsToHit: boolean): string {
  if (!isAttack)
    return save?.words.replace('saving throw', 'save') ?? (damageWords(damage) || 'Use')
  return rollsToHit ? `${bonus === 0 ? '+0' : signed(bonus)} to hit` : 'Attack'
}

export class Cards {
  private readonly subtitle: Template
  private readonly wordings = new Map<Trait, Template>()
  private readonly shown: Trait[]
  private readonly onCard: Trait[]
  private readonly rows: Trait[][]
  readonly load?: (scope: Scope) => Load

  constructor(private readonly rules: Rules) {
    const { spec, traits, vocabulary, root } = rules
    const site = root.at('layout').begin('')
    const named = (path: (string | number)[], keys: string[]): Trait[] =>
      keys.flatMap(
        (key, place) =>
          (site
            .at(...path, place)
            .expects('gauge, field or derived number', key, [...traits.keys()]) &&
            traits.get(key)) ||
          [],
      )
    const maxima = [...traits.values()].map(({ gauge }) => gauge?.max)
    this.shown = [...traits.values()].filter((trait) => !trait.hidden && !maxima.includes(trait))
    const { gauge = [], number = [] } = Object.groupBy(this.shown, ({ kind }) => kind)
    const worded = this.shown.filter(({ kind }) => kind !== 'gauge' && kind !== 'number')
    const { card, statBlock, subtitle } = spec.layout
    this.subtitle = template(vocabulary, site.at('subtitle'), subtitle)
    this.onCard = card
      ? named(['card'], card)
      : [...gauge.slice(0, 2), ...number.slice(0, MOST_ON_A_CARD)]
    this.rows = statBlock?.map((row, place) => named(['statBlock', place], [row].flat())) ?? [
      gauge,
      number,
      ...worded.map((each) => [each]),
    ]
    for (const trait of this.shown) {
      const section = trait.field ? 'fields' : trait.gauge ? 'gauges' : 'derived'
      if (trait.shows)
        this.wordings.set(
          trait,
          template(vocabulary, root.at(section, trait.key, 'shows').begin(''), trait.shows),
        )
    }
    const { load } = spec.items
    if (!load) return
    const [carried, limit, when] = (['carried', 'limit', 'when'] as const).map((key) =>
      rules.formula(['items', 'load', key], load[key]),
    )
    this.load = (scope) => ({
      carried: numberOf(carried?.get(scope)),
      limit: numberOf(limit?.get(scope)),
      hindrance: when?.get(scope) ? load.is : undefined,
    })
  }

  card(scope: Scope): Card {
    const isDead = this.rules.incapacity(scope) === 'dead'
    return { ...this.heading(scope), blocks: isDead ? [] : this.row(scope, this.onCard, 'inline') }
  }

  statBlock(scope: Scope): Card {
    const { gear } = scope.who.sheet
    const carried: Block[] =
      gear.length > 0 ? [{ kind: 'lines', lines: [{ label: 'Carries', text: namesOf(gear) }] }] : []
    const blocks: Block[] = []
    for (const block of [...this.rows.flatMap((row) => this.row(scope, row, 'grid')), ...carried]) {
      const last = blocks.at(-1)
      if (block.kind === 'lines' && last?.kind === 'lines') last.lines.push(...block.lines)
      else blocks.push(block)
    }
    return { ...this.heading(scope), blocks }
  }

  sheet(scope: Scope): Panel[] {
    const { table, who } = scope
    const derived = this.shown
      .filter((trait) => !trait.read && isFor(who, trait))
      .map((trait) => this.stat(scope, trait))
    return [
      ...(derived.length > 0
        ? [
            {
              title: 'Other numbers',
              blocks: [{ kind: 'stats', look: 'grid', stats: derived } as const],
            },
          ]
        : []),
      gearPanel(table, who),
      ...modifierPanels(table, who),
    ]
  }

  /** Gauges are full, and whatever is counted on a badge, such as exhaustion, is gone. */
  rested({ values }: Sheet): Partial<Sheet> {
    const isPassing = (trait?: Trait): boolean =>
      trait?.kind === 'gauge' || (trait?.kind === 'number' && trait.badge)
    const lasting = Object.entries(values).filter(([key]) => !isPassing(this.rules.traits.get(key)))
    return { values: Object.fromEntries(lasting) }
  }

  standing(scope: Scope): Standing {
    const [first] = [...this.rules.traits.values()].filter(({ gauge }) => gauge)
    const others = this.onCard.filter((trait) => trait.gauge && trait !== first)
    const state = this.rules.incapacity(scope)
    return {
      gauges: [
        this.gauge(scope, first as Trait),
        ...others.map((trait) => this.gauge(scope, trait)),
      ],
      conditions: [
        ...new Set([
          ...(state ? [state] : []),
          ...effectBadges(scope.who.sheet).map(({ text }) => text),
        ]),
      ],
    }
  }

  stats(scope: Scope): Record<string, number> {
    const numbers = [...this.rules.traits.values()].filter(
      ({ kind, hidden }) => !hidden && (kind === 'gauge' || kind === 'number'),
    )
    return Object.fromEntries(
      numbers.map(({ key, formula }) => [key, numberOf(formula.get(scope))]),
    )
  }

  private heading(scope: Scope): Omit<Card, 'blocks'> {
    const marks = this.shown.flatMap(({ badge, label, formula }) => {
      const value = badge && formula.get(scope)
      return value ? `${label.toLowerCase()}${value === true ? '' : ` ${valueText(value)}`}` : []
    })
    const state = this.rules.incapacity(scope)
    const warnings = [
      ...this.standing(scope).conditions,
      ...(state === 'dead' ? [] : [...marks, this.load?.(scope).hindrance ?? '']),
    ]
    const badges = warnings
      .filter(Boolean)
      .map((text): Badge => ({ text, tone: text === state ? 'bad' : 'warn' }))
    return { subtitle: this.subtitle(scope).trim(), badges }
  }

  private gauge(scope: Scope, { key, label, formula, gauge }: Trait): Gauge {
    const terms = gauge?.max.formula.terms(scope) ?? []
    const [value, max] = [formula, gauge?.max.formula].map((each) =>
      Math.max(0, Math.floor(numberOf(each?.get(scope)))),
    ) as [number, number]
    return {
      label,
      value,
      max,
      fillsUp: gauge?.fills,
      field: key,
      terms: terms.length > 1 ? terms : undefined,
    }
  }

  private stat(scope: Scope, trait: Trait): Stat {
    const { key, label, kind, formula, read } = trait
    const value = formula.get(scope)
    const plain =
      typeof value !== 'number'
        ? valueText(value)
        : trait.signed && value >= 0
          ? `+${value}`
          : numeral(Number(value.toFixed(3)))
    const terms = kind === 'number' ? formula.terms(scope) : []
    const isAsWritten = typeof value === 'number' && read?.(scope) === value
    return {
      label,
      text: this.wordings.get(trait)?.(scope) ?? plain,
      terms: isAsWritten || terms.length === 0 ? undefined : terms,
      field: isAsWritten ? key : undefined,
    }
  }

  /** On a card only the first gauge is a bar, so that six cards fit. */
  private row(scope: Scope, listed: Trait[], look: 'inline' | 'grid'): Block[] {
    const traits = listed.filter((trait) => isFor(scope.who, trait))
    const gauges = traits
      .filter(({ gauge }) => gauge)
      .map((trait) => this.gauge(scope, trait))
      .filter(({ max }, place) => max > 0 || (place === 0 && traits.length > 1))
    const bars = look === 'inline' && gauges.length > 2 ? gauges.slice(0, 1) : gauges
    const small = gauges.slice(bars.length).map(({ label, value, max, field }): Stat => ({
      label,
      text: value === max ? `${value}` : `${value}/${max}`,
      field,
    }))
    const stats = [
      ...small,
      ...traits.filter(({ kind }) => kind === 'number').map((trait) => this.stat(scope, trait)),
    ]
    const lines = traits
      .filter(
        ({ kind, formula }) => ['text', 'choice', 'flag'].includes(kind) && formula.get(scope),
      )
      .map((trait) => this.stat(scope, trait))
    const lists = traits
      .filter(({ kind }) => kind === 'abilities')
      .map((trait) => ({
        title: trait.label,
        items: abilitiesIn(this.rules, scope, trait).map((each) => this.item(scope, each)),
      }))
    return [
      ...(bars.length > 0 ? [{ kind: 'gauges', look: 'bar', gauges: bars } as const] : []),
      ...(stats.length > 0 ? [{ kind: 'stats', look, stats } as const] : []),
      ...(lines.length > 0 ? [{ kind: 'lines', lines } as const] : []),
      ...lists
        .filter(({ items }) => items.length > 0)
        .map((list) => ({ kind: 'list', ...list }) as const),
    ]
  }

  private item(scope: Scope, ability: Ability): ListItem {
    const { name, heading, text, isAttack, uses, recharge } = ability
    const item = heading ? { text: heading, detail: text || undefined } : { text: '', detail: text }
    if (scope.who.role === 'template' || !isPlayable(ability)) return item
    const call = {
      id: isAttack ? 'attack' : 'ability',
      actor: scope.who.id,
      answers: { [isAttack ? 'weapon' : 'ability']: name },
    }
    const left = Math.max(0, (uses ?? 0) - usesGone(scope, ability))
    const cost = !uses ? undefined : recharge ? (left ? 'ready' : 'spent') : `${left} left`
    const label = buttonLabel(ability, this.rules.spec.attack.dice !== undefined)
    return {
      ...item,
      buttons: [{ label, call, cost, whyNot: whySpent(this.rules, scope, ability) }],
    }
  }
}
