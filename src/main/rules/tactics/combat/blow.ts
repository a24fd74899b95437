/** The roll to hit and the defence against it, which every kind of Attack shares. */
import type { Term } from '@shared/explained'
import { count } from '@shared/words'
import { say } from '../../core/ask'
import { changesTo } from '../../core/common-sheet'
import type { Procedure } from '../../core/procedure'
import { check } from '../character/check'
import type { Checked } from '../character/check'
import { defend } from '../character/defence'
import type { Threat } from '../character/defence'
import { report } from '../character/report'
import type { Character, Table } from '../model/game'
import { keepFocus } from './focus'

interface Blow extends Threat {
  attacker: Character
  target: Character
  /** What the log calls it: "sword", "Shove". */
  name: string
  /** How many shots find their mark, given the margin. One, unless it is Full-Auto. */
  hitsAt?(margin: number): number
  /** Does the harm, and logs it. */
  land(hits: number, working: string): Procedure
}

export const rollToHit = (
  attacker: Character,
  label: string,
  terms: Term[],
  usesMargin = false,
): Procedure<Checked> =>
  check(attacker, {
    key: 'to-hit',
    label,
    terms: [...terms, ...changesTo(attacker.sheet, 'hit')],
    words: ['Hit', 'Miss'],
    usesMargin,
  })

/** Carries a roll to hit through the defence to its effect. Returns the hits that landed. */
export function* deliver(table: Table, blow: Blow, toHit: Checked): Procedure<number> {
  const { attacker, target, name } = blow
  const both = [attacker, target]
  if (!toHit.isSuccess) {
    yield* say(toHit.isCritical ? 'A critical miss.' : 'A miss.', 'warn')
    const text = `${attacker.name} misses ${target.name} with the ${name}.`
    report(table, both, text, { detail: toHit.working })
    return 0
  }

  if (toHit.isCritical) yield* say('A critical hit: there is no defence.', 'good')
  const woundsBefore = target.sheet.wounds
  const defence = toHit.isCritical ? undefined : yield* defend(table, target, blow)
  const working = defence ? `${toHit.working}; defence ${defence.working}` : toHit.working
  const onTarget = blow.hitsAt?.(toHit.margin) ?? 1
  const hits = defence?.isSuccess ? Math.max(0, onTarget - 1 - defence.margin) : onTarget
  if (defence?.isSuccess) {
    const part = hits > 0 ? `${count(onTarget - hits, 'shot')} from ` : ''
    const text = `${target.name} ${defence.verb} ${part}${attacker.name}’s ${name}.`
    yield* say(text, 'warn')
    report(table, both, text, { detail: working })
  }
  if (hits > 0) yield* blow.land(hits, working)
  if (defence || target.sheet.wounds > woundsBefore) yield* keepFocus(table, target)
  return hits
}
