/** What a spell does to those whom it takes. */
import { audienceFor } from '@main/rules/core/audience'
import { count, listed } from '@shared/words'
import { addEffect, conditionNamed } from '../../core/conditions/lasting'
import type { Changes } from '../../core/modifiers'
import type { Procedure } from '../../core/procedure'
import { isFriend, kindNow, watchPenalty } from '../character/narrate'
import { afterHardiness, gainEp, gainFp, loseFp, spendMp } from '../character/pools'
import { shove } from '../combat/shove'
import { diceForTotal } from '../model/damage-dice'
import { amountOf, strike } from '../health/harm'
import { afterIntervals, SECONDS_AN_INTERVAL } from '../model/clock'
import type { Character, Table } from '../model/game'
import { PRONE } from '../model/modifiers'
import type { Sheet } from '../model/sheet'
import { onsetOf, potencyOf } from '../model/spell'
import type { Impact, Spell } from '../model/spell'
import { stripAp } from '../turns/action-points'

export interface Casting {
  table: Table
  caster: Character
  spell: Spell
}

export function impactDice(spell: Spell, { amount }: Impact): string {
  if (typeof amount === 'object') return amount.dice
  return amount === 'rolled' ? diceForTotal(potencyOf(spell)) : `${potencyOf(spell)}`
}

/** Everything but Damage. Returns what happened, in words that follow the target's name. */
function affect(
  { table, caster, spell }: Casting,
  who: Character,
  kind: Impact['kind'],
  amount: number,
): string {
  const { sheet } = who
  switch (kind) {
    case 'ep': {
      const ep = spell.spheres.includes('air') ? afterHardiness(sheet, amount) : amount
      gainEp(sheet, ep)
      return `takes ${ep} EP`
    }
    case 'ap':
      stripAp(table, who, amount)
      return `loses ${amount} AP`
    case 'push': {
      const steps = shove(table, caster, who, amount)
      return steps > 0 ? `is pushed ${count(steps, 'step')}` : 'does not budge'
    }
    case 'gain fp':
      return `gains ${gainFp(table, who, amount)} FP`
    case 'lose fp':
      return `loses ${loseFp(table, who, amount)} FP`
    case 'lose mp': {
      const ep = spendMp(sheet, amount)
      return `loses ${amount - ep} MP${ep > 0 ? ` and takes ${ep} EP` : ''}`
    }
    default:
      addEffect(sheet, conditionNamed(table, PRONE))
      return 'falls prone'
  }
}

function changesFor(sheet: Sheet, { weaker, ...changes }: Changes = {}): Changes {
  return weaker
    ? { ...changes, [sheet.speed < sheet.strength ? 'speed' : 'strength']: weaker }
    : changes
}

/** A Devious spell lies hidden for half its onset. */
function linger({ table, spell }: Casting, { sheet }: Character): void {
  const { changes, span, isBanded } = spell.lasting ?? {}
  const onset = onsetOf(spell)
  addEffect(sheet, {
    name: spell.name,
    note: onset
      ? `${spell.notes} Potency ${potencyOf(spell)}, in full after ${onset.name}.`
      : spell.notes,
    changes: changesFor(sheet, changes),
    until: typeof span === 'number' ? afterIntervals(table, span) : (span ?? 'lifted'),
    ...(onset && { from: table.now + (onset.intervals * SECONDS_AN_INTERVAL) / 2 }),
    ...(isBanded && { isBanded }),
  })
}

/** Any dice are rolled once, for all the targets. */
export function* takeEffect(casting: Casting, targets: Character[]): Procedure {
  const { table, caster, spell } = casting
  if (targets.length === 0) return
  if (onsetOf(spell)) return targets.forEach((who) => linger(casting, who))
  const sized: [Impact, number][] = []
  for (const impact of spell.impacts)
    sized.push([impact, yield* amountOf(impactDice(spell, impact), spell.name, caster)])

  for (const who of targets) {
    const penaltyChange = watchPenalty(table, who)
    const words: string[] = []
    for (const [{ kind, amount: measure }, size] of sized) {
      const amount = measure === 'less strength' ? Math.max(0, size - who.sheet.strength) : size
      if (kind !== 'damage' && kind !== 'wound') {
        words.push(affect(casting, who, kind, amount))
        continue
      }
      const deathly = kind === 'wound' && { margin: Infinity, ignoresFp: true }
      const isFire = spell.spheres.includes('fire')
      yield* strike(table, who, {
        text: `${spell.name} strikes ${who.name}`,
        dice: `${amount}`,
        by: caster,
        isFire,
        ...deathly,
      })
    }
    if (spell.lasting) {
      linger(casting, who)
      words.push(`is under ${spell.name}`)
    }
    if (words.length === 0) continue
    const text = `${who.name} ${listed(words)}.${isFriend(who) ? penaltyChange() : ''}`
    const isHidden = spell.impacts.some(({ kind }) => kind.startsWith('lose'))
    table.log({
      kind: kindNow(table),
      text,
      who: [who],
      tone: 'arcane',
      audience: isHidden ? audienceFor(who) : 'everyone',
    })
  }
}
