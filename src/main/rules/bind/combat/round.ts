import { addEffect, effectNamed, isUnder, liftEffects } from '../../core/conditions/lasting'
import type { Procedure } from '../../core/procedure'
import { fighters } from '../../core/table'
import { beginRound } from '../../core/time'
import { tell } from '../character/narrate'
import { healHp, isDown, maxHp } from '../character/pools'
import { strike } from '../health/harm'
import { hasAbility } from '../model/abilities'
import { turnOf } from '../model/game'
import type { Character, Table, Turn } from '../model/game'
import { HOLDING_BREATH } from '../model/modifiers'
import { refillAp } from '../turns/action-points'

const BREATHLESS = 'Out of breath'

function holdBreath({ sheet }: Character): void {
  const load = (effectNamed(sheet, BREATHLESS)?.changes.load ?? 0) + 1
  addEffect(sheet, { name: BREATHLESS, changes: { load }, until: 'fight' })
}

function regenerate(table: Table, who: Character, turn: Turn): void {
  if (turn.regenerated >= Math.ceil(maxHp(who.sheet) / 2) || healHp(who.sheet, 1) === 0) return
  turn.regenerated++
  tell(table, [who], `${who.name} knits together a little.`)
}

function* wearOn(table: Table, who: Character): Procedure {
  if (isUnder(who.sheet, HOLDING_BREATH)) holdBreath(who)
  for (const effect of who.sheet.effects) {
    if (!effect.burnsFor || isDown(who.sheet)) continue
    effect.burnsFor--
    yield* strike(table, who, {
      text: `${effect.name} burns ${who.name}`,
      dice: '1',
      margin: Infinity,
    })
  }
  liftEffects(who.sheet, ({ until, burnsFor }) => until === 'round' || burnsFor === 0)
}

export function* nextRound(table: Table): Procedure {
  const { fight } = table
  if (!fight) return
  fight.turns.lastId = fight.turns.nextId = null
  fight.turns.queue = []
  yield* beginRound(table)
  for (const who of fighters(table)) {
    const turn = turnOf(table, who)
    if (!turn) continue
    if (who.sheet.effects.length > 0) yield* wearOn(table, who)
    if (hasAbility(who.sheet, 'regeneration')) regenerate(table, who, turn)
    turn.fury = turn.hasAttacked ? turn.fury + 1 : 0
    turn.hasAttacked = turn.hasSurged = false
    turn.dealt = turn.spent = 0
    refillAp(table, who, turn)
  }
}
