import { count } from '@shared/words'
import { askNumber, choose, pickCharacters } from '../../core/ask'
import { endFightEffects } from '../../core/conditions/lasting'
import { changeCount } from '../../core/items/supplies'
import type { Procedure } from '../../core/procedure'
import { fighters } from '../../core/table'
import { isFriend, record, watchPenalty } from '../character/narrate'
import { gainEp, isDown, isDying } from '../character/pools'
import { die, save } from '../health/dying'
import { turnOf } from '../model/game'
import type { Character, Table } from '../model/game'
import { EP_A_FIGHT } from '../model/house-rules'
import { isAnimal } from '../model/sheet'
import { namesOf } from '../prompts/people'
import { harvest } from '../spoils/harvest'
import { isStanding } from '../turns/action-points'
import { isPackAnimal } from '../turns/order'

const LAST_CHANCES = [
  { value: 'save', label: 'Roll to save them now' },
  { value: 'later', label: 'Leave the roll for later' },
  { value: 'die', label: 'Nobody helps' },
] as const

function* tendTheDying(table: Table, who: Character, isAnyoneUp: boolean): Procedure {
  const label = `${who.name} is dying`
  const choice = yield* choose({
    key: `dying-${who.id}`,
    label,
    options: LAST_CHANCES,
    fallback: isAnyoneUp ? 'save' : 'later',
  })
  if (choice === 'save') yield* save(table, who)
  if (choice === 'die') die(table, who)
}

/** The effort only tells once the fight is over. */
function* catchBreath(table: Table, fought: Character[]): Procedure {
  if (fought.length === 0) return
  const range = { min: 0, max: 20 }
  const each = yield* askNumber({
    key: 'ep',
    label: 'EP each',
    ...range,
    fallback: table.houseRule(EP_A_FIGHT),
  })
  const tired = new Map<number, Character[]>()
  let penalties = ''
  for (const who of fought) {
    const ep = yield* askNumber({
      key: `ep-${who.id}`,
      label: who.name,
      ...range,
      fallback: each,
      row: 'EP',
      tucked: true,
    })
    const penaltyChange = watchPenalty(table, who)
    gainEp(who.sheet, ep)
    penalties += penaltyChange()
    if (ep > 0) tired.set(ep, [...(tired.get(ep) ?? []), who])
  }
  const shares = [...tired].map(([ep, all]) => `${ep} EP for ${namesOf(all)}`)
  if (shares.length > 0)
    table.log({
      kind: 'fight',
      audience: 'everyone',
      text: `The fight tells: ${shares.join('; ')}.${penalties}`,
      who: fought,
    })
}

function gatherArrows(table: Table, who: Character): void {
  for (const [name, shot] of Object.entries(turnOf(table, who)?.shot ?? {})) {
    const found = Math.floor(shot / 2)
    if (found === 0) continue
    changeCount(table, who.sheet, name, found)
    record(
      table,
      'supplies',
      who,
      `${who.name} recovers ${count(found, name)} of the ${shot} shot.`,
    )
  }
}

/** Asked now, since the fallen are usually cleared away as the fight ends. */
function* offerHarvest(table: Table, fallen: Character[]): Procedure {
  const from = fallen.filter(({ sheet }) => isAnimal(sheet) && !sheet.isHarvested)
  for (const carcass of yield* pickCharacters({ key: 'harvest', label: 'Harvest', from }))
    yield* harvest(table, carcass)
}

export function* aftermath(table: Table): Procedure {
  const everyone = fighters(table)
  const friends = everyone.filter(isFriend)
  const fallen = everyone.filter((who) => !isFriend(who) && isDown(who.sheet))
  endFightEffects(everyone)
  for (const who of everyone) {
    const turn = turnOf(table, who)
    if (turn) turn.ap = 0
  }

  const standing = friends.filter((who) => !isDown(who.sheet) && !isPackAnimal(who))
  const canHelp = standing.some(({ sheet }) => !isAnimal(sheet))
  for (const who of friends) if (isDying(who.sheet)) yield* tendTheDying(table, who, canHelp)
  yield* catchBreath(table, standing)
  for (const who of standing) gatherArrows(table, who)

  if (!standing.some((who) => isStanding(table, who))) return
  if (canHelp) yield* offerHarvest(table, fallen)
}
