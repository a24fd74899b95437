/** Damage, from the dice to the wound: armour first, then luck, then flesh. */
import { tallyOf, weightOfFall } from '@main/rules/core/audience'
import type { Tally } from '@shared/log'
import { listed, numeral } from '@shared/words'
import { roll, say } from '../../core/ask'
import { isPc } from '../../core/character'
import { liftEffects } from '../../core/conditions/lasting'
import { hitTallies } from '../../core/powers'
import type { Procedure } from '../../core/procedure'
import { fighters } from '../../core/table'
import { drOf, layersAgainst, layersOf } from '../character/armour'
import type { Layer } from '../character/armour'
import { isFriend, kindNow, watchPenalty } from '../character/narrate'
import { gainMp, hp, isDown, loseFp, loseHp } from '../character/pools'
import { hasAbility } from '../model/abilities'
import { turnOf } from '../model/game'
import type { Character, Table } from '../model/game'
import { HIT_LOCATIONS } from '../model/house-rules'
import { knackPower } from '../model/knacks'
import { splitOff } from '../turns/entering'
import { nerveOf } from '../turns/morale'

export interface Blow {
  /** How the log line starts: "Marl hits Goblin 1". */
  text: string
  /** Dice, or a plain number. */
  dice: string
  by?: Character
  /** How much Covering it gets round. Infinity ignores DR. */
  margin?: number
  /** Death magic, which luck cannot turn aside. */
  ignoresFp?: boolean
  isFire?: boolean
  /** The roll that led to it, for the Judge. */
  working?: string
}

const LOCATIONS = ['ear', 'cheek', 'belly', 'ribs', 'arm', 'thigh', 'jaw', 'shin', 'skull', 'heart']

const hitLocation = (damage: number): string =>
  LOCATIONS[Math.min(damage, LOCATIONS.length) - 1] ?? ''

/** Dice, or a plain number that needs no rolling. Never below 0. */
export function* amountOf(dice: string, label: string, by?: Character): Procedure<number> {
  if (!dice.includes('D')) return Number(dice)
  const gm = !by || !isPc(by)
  return Math.max(0, (yield* roll({ key: 'amount', label, dice, by: by?.name, gm })).total)
}

/** Only fire does much to an ooze, and nothing does much to a swarm. */
function diceAgainst({ sheet }: Character, { dice, isFire }: Blow): string {
  if (hasAbility(sheet, 'liquid')) return isFire ? dice : '2'
  return sheet.swarm ? '1' : dice
}

/** What became of some Damage. */
interface Absorbed {
  damage: number
  layers: Layer[]
  stopped: number
  luck: number
  lost: number
}

function absorb(table: Table, victim: Character, damage: number, blow: Blow): Absorbed {
  const layers = layersAgainst(layersOf(victim.sheet), blow.margin ?? 0)
  const stopped = Math.min(damage, drOf(layers))
  const luck = blow.ignoresFp ? 0 : loseFp(table, victim, damage - stopped)
  const lost = damage - stopped - luck
  loseHp(victim.sheet, lost)
  return { damage, layers, stopped, luck, lost }
}

function sumsOf({ damage, layers, stopped, luck, lost }: Absorbed): string {
  let text = `${damage} Damage`
  if (stopped > 0) text += `, ${stopped} stopped by ${listed(layers.map(({ source }) => source))}`
  if (luck > 0) text += `, ${luck}${stopped > 0 ? '' : ' stopped'} by luck`
  return `${text}, ${lost || 'no'} HP lost`
}

function fall(table: Table, victim: Character): string {
  liftEffects(victim.sheet, ({ withId }) => withId !== undefined)
  for (const { sheet } of fighters(table)) {
    if (sheet.effects.length > 0) liftEffects(sheet, ({ withId }) => withId === victim.id)
  }
  if (victim.sheet.swarm) victim.sheet.isDead = true
  const isDying = isFriend(victim) && !victim.sheet.isDead
  return ` ${victim.name} falls${isDying ? `, dying at ${numeral(hp(victim.sheet))} HP` : ''}.`
}

function rally(table: Table, victim: Character): string {
  const power = knackPower(victim.sheet, 'Last Stand')
  const turn = turnOf(table, victim)
  if (power === 0 || !turn) return ''
  turn.ap += 2 + power
  gainMp(victim.sheet, power)
  return ` Last Stand gives ${2 + power} AP to ${victim.name}.`
}

function talliesOf(victim: Character, lost: number, isFelled: boolean): Tally[] {
  if (lost === 0) return []
  if (isFriend(victim)) return [{ verb: 'lost', what: 'HP', amount: lost, who: victim }]
  return isFelled ? [tallyOf('felled', victim)] : []
}

function* afterWound(table: Table, victim: Character, blow: Blow): Procedure {
  if (hasAbility(victim.sheet, 'liquid') && !blow.isFire) splitOff(table, victim, 1)
  const nerve = nerveOf(table, victim)
  if (nerve && nerve !== 'attacks') yield* say(`Morale: ${victim.name} ${nerve}.`, 'warn')
}

/** Rolls a blow's Damage, applies it and logs it. Returns the HP lost. */
export function* strike(table: Table, victim: Character, blow: Blow): Procedure<number> {
  const damage = yield* amountOf(diceAgainst(victim, blow), 'Damage', blow.by)
  const wasDown = isDown(victim.sheet)
  const isOurs = isFriend(victim)
  const penaltyChange = isOurs && !table.isSilent ? watchPenalty(table, victim) : undefined
  const absorbed = absorb(table, victim, damage, blow)
  const { lost } = absorbed
  const isFelled = !wasDown && hp(victim.sheet) <= 0

  let after = ''
  if (isFelled) after = fall(table, victim)
  else if (lost > 0 && !wasDown) {
    after = (penaltyChange?.() ?? '') + (blow.by === victim ? '' : rally(table, victim))
  }
  if (!table.isSilent) {
    const sums = sumsOf(absorbed)
    const place = lost > 0 && table.houseRule(HIT_LOCATIONS) ? ` to the ${hitLocation(damage)}` : ''
    const left = `${sums}, ${numeral(hp(victim.sheet))} left`
    table.log({
      kind: kindNow(table),
      audience: 'everyone',
      text: `${blow.text}: ${isOurs ? sums : `${damage} Damage`}${place}.${after}`,
      who: blow.by ? [blow.by, victim] : [victim],
      detail: blow.working ? `${blow.working}. ${left}` : left,
      tone: lost === 0 ? 'plain' : isOurs ? 'bad' : 'good',
      weight: isFelled ? weightOfFall(victim) : undefined,
      tallies: [...talliesOf(victim, lost, isFelled), ...hitTallies(blow.by, victim)],
    })
  }
  if (lost > 0 && !isDown(victim.sheet)) yield* afterWound(table, victim, blow)
  return lost
}
