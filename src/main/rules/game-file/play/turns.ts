/** Whose turn it is: by initiative, a side at a time, or in no order at all. */
import type { Tracker } from '@shared/blocks'
import { sideOf } from '@shared/characters'
import type { Side } from '@shared/characters'
import { nonZero } from '@shared/explained'
import { capitalised, numeral } from '@shared/words'
import { rollTogether } from '../../core/ask'
import { isPc, thrownBy } from '../../core/character'
import { endFightEffects } from '../../core/conditions/lasting'
import type { Procedure } from '../../core/procedure'
import { fighters } from '../../core/table'
import { beginRound } from '../../core/time'
import { scopeOf } from '../model/game'
import type { Character, Formula, Table } from '../model/game'
import { diceTemplate } from '../model/template'
import type { Template } from '../model/template'
import { hasSpentAny, rechargeAll, restoreRecharging } from './arsenal'
import type { Rules } from './rules'

/** Dice typed with the attack that starts a fight are not for what its start calls for. */
function* asPrelude(procedure: Procedure): Procedure {
  let next = procedure.next()
  while (!next.done) {
    const step = next.value
    next = procedure.next(yield 'dice' in step ? { ...step, isPrelude: true } : step)
  }
}

export class Turns {
  readonly order: Rules['spec']['turns']['order']
  private readonly dice: Template
  private readonly add: Formula
  private readonly skip: Formula

  constructor(private readonly rules: Rules) {
    const { turns } = rules.spec
    this.order = turns.order
    this.dice = diceTemplate(
      rules.vocabulary,
      rules.root.at('turns', 'dice').begin(''),
      turns.dice ?? (turns.add === undefined ? 'd20' : '0'),
    )
    this.add = rules.formula(['turns', 'add'], turns.add)
    this.skip = rules.formula(['turns', 'skip'], turns.skip)
  }

  /** Those who take their turn together: one character, a side, or everyone. */
  groups(table: Table, all = fighters(table)): Character[][] {
    const scores = table.fight?.turns.scores ?? {}
    if (this.order === 'none') return [all]
    if (this.order === 'sides') {
      const sides: Record<Side, Character[]> = { party: [], foes: [], neutral: [] }
      for (const who of all) sides[sideOf(who)].push(who)
      return [sides.party, sides.foes, sides.neutral]
    }
    return all
      .map((who) => ({ who, score: scores[who.id] ?? 0 }))
      .sort((a, b) => b.score - a.score)
      .map(({ who }) => [who])
  }

  isAble(table: Table, who: Character): boolean {
    const scope = scopeOf(table, who)
    return !this.rules.incapacity(scope) && !this.skip.get(scope)
  }

  /** Those whose turn it is. It lasts until the GM ends it, even if they have all acted. */
  current(table: Table): Character[] {
    const latest = table.fight?.turns.begun.at(-1)
    const who = latest && table.fight?.fighters.includes(latest) && table.find(latest)
    if (!who) return []
    if (this.order === 'initiative') return [who]
    const [all, side] = [fighters(table), sideOf(who)]
    return this.order === 'none' ? all : all.filter((each) => sideOf(each) === side)
  }

  hasActed({ fight }: Table, { id }: Character): boolean {
    return fight?.turns.acted.includes(id) ?? false
  }

  markActed(table: Table, who: Character): void {
    if (!this.hasActed(table, who)) table.fight?.turns.acted.push(who.id)
  }

  *enter(table: Table, newcomers: Character[]): Procedure {
    if (this.order === 'initiative') yield* this.rollInitiative(table, newcomers)
    for (const who of newcomers)
      yield* asPrelude(this.rules.happen('fightStarts', scopeOf(table, who)))
  }

  /** Ends the turn under way, and begins the next in which anyone can act. */
  *advance(table: Table, isUnwatched = false): Procedure {
    const { fight } = table
    if (!fight) return
    for (const who of this.current(table)) this.markActed(table, who)
    if (yield* this.beginNext(table, isUnwatched)) return
    Object.assign(fight.turns, { begun: [], acted: [], moved: {} })
    yield* beginRound(table, capitalised(this.rules.spec.words.round))
    yield* this.beginNext(table, isUnwatched)
  }

  *end(table: Table): Procedure {
    for (const who of fighters(table)) {
      restoreRecharging(this.rules, scopeOf(table, who))
      yield* this.rules.happen('fightEnds', scopeOf(table, who))
    }
    endFightEffects(fighters(table))
  }

  tracker(table: Table): Tracker {
    const { round = 1, turns } = table.fight ?? {}
    const { words } = this.rules.spec
    const current = this.current(table)
    const isWaiting = (who: Character): boolean =>
      this.isAble(table, who) && !this.hasActed(table, who)
    const isLast = !fighters(table).some(
      (who) => !turns?.begun.includes(who.id) && this.isAble(table, who),
    )
    const next = this.order === 'sides' ? 'Next side' : 'Next turn'
    const side =
      this.order === 'sides' && current[0]
        ? `the ${sideOf(current[0]) === 'party' ? words.party : 'foes'}`
        : undefined
    return {
      heading: `${capitalised(words.round)} ${round}${side ? `: ${side}` : ''}`,
      phase: side && capitalised(side),
      unit: this.order === 'initiative' ? 'init' : undefined,
      hasNoTurns: this.order !== 'initiative' && this.order !== 'sides',
      fighters: this.groups(table)
        .flat()
        .map((who) => ({
          id: who.id,
          badge: this.order === 'initiative' ? numeral(turns?.scores[who.id] ?? 0) : undefined,
          spent: !isWaiting(who),
        })),
      acting:
        (current.find(isWaiting) ?? (this.order === 'initiative' ? current[0] : undefined))?.id ??
        null,
      buttons: [
        {
          label: isLast ? `Next ${words.round}` : next,
          key: 'n',
          instant: true,
          call: { id: 'next-turn' },
        },
      ],
    }
  }

  /** The fallen have their turn begin too, for whatever they roll while down. */
  private *beginNext(table: Table, isUnwatched: boolean): Procedure<boolean> {
    const { begun, acted } = table.fight?.turns ?? { begun: [] as string[], acted: [] as string[] }
    const waiting = fighters(table).filter(({ id }) => !begun.includes(id) && !acted.includes(id))
    for (const due of this.groups(table, waiting)) {
      for (const who of due) {
        const scope = scopeOf(table, who, {}, isUnwatched)
        begun.push(who.id)
        yield* this.rules.happen('turnStarts', scope)
        if (hasSpentAny(who) && !this.rules.incapacity(scope)) yield* rechargeAll(this.rules, scope)
      }
      if (due.some((who) => this.isAble(table, who))) return true
    }
    return false
  }

  private *rollInitiative(table: Table, newcomers: Character[]): Procedure {
    const { scores = {} } = table.fight?.turns ?? {}
    const { turns, ownSheets } = this.rules.spec
    const kindOf = (who: Character): string =>
      (turns.shared && who.role === 'foe' && who.drawnFrom) || who.id
    const kinds = Map.groupBy(fighters(table), kindOf)
    const rollers = newcomers.filter((who) => kinds.get(kindOf(who))?.[0] === who)
    const questions = rollers.map((who) => {
      const terms = nonZero(this.add.terms(scopeOf(table, who)))
      const isOpen = ownSheets && isPc(who)
      return {
        key: `initiative-${who.id}`,
        label: 'Initiative',
        dice: this.dice(scopeOf(table, who)),
        terms,
        isOpen,
        isPrelude: true,
        ...thrownBy(who),
      }
    })
    const rolled = questions.length > 0 ? yield* rollTogether(questions) : []
    rollers.forEach(({ id }, place) => (scores[id] = rolled[place]?.total ?? 0))
    for (const who of newcomers) scores[who.id] = scores[kinds.get(kindOf(who))?.[0]?.id ?? ''] ?? 0
  }
}
