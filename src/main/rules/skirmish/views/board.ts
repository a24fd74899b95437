/** The declaration board. Until the reveal it shows who has declared, and never what. */
import type { Block, ListItem, Panel } from '@shared/blocks'
import type { Button } from '@shared/calls'
import { count, rollCall } from '@shared/words'
import { isPc } from '../../core/character'
import { ableToCarryOn } from '../combat/carry-on'
import { wordOrder } from '../combat/orders'
import { decidesAlone, isExecuting, living, nextSteps, undeclared } from '../combat/round'
import type { Character, Table, Step } from '../model/game'
import { ROUND_SECONDS } from '../model/house-rules'

/** A great fight is shown from just before the next action, so that it stays in view. */
const MOST_STEPS = 10
const STEPS_BEHIND = 3

function declarations(table: Table): ListItem[] {
  const open = undeclared(table)
  const group = (creatures: Character[], item: ListItem): ListItem[] =>
    creatures.length > 0 ? [{ ...item, detail: rollCall(creatures) }] : []
  const awaited = open.filter((each) => !decidesAlone(table, each))
  const alone = open.filter((each) => !awaited.includes(each))
  const locked = living(table).filter((each) => !open.includes(each))
  const again = ableToCarryOn(table).map(
    ({ actor, order }) => `${actor.name}: ${wordOrder(table, order)}`,
  )
  return [
    ...group(awaited, { text: 'Still to declare', icon: 'hourglass', tone: 'warn' }),
    ...(again[0]
      ? [{ text: 'Could carry on', detail: again.join('; '), icon: 'play-button' }]
      : []),
    ...group(alone, { text: 'Will decide for themselves', icon: 'robot-golem' }),
    ...group(locked, { text: 'Locked', icon: 'padlock', tone: 'good' }),
  ]
}

function shortcuts(table: Table): Button[] {
  const buttons: Button[] = []
  if (!undeclared(table).every(isPc))
    buttons.push({ label: 'Monsters declare', key: 'K', call: { id: 'monsters-declare' } })
  if (ableToCarryOn(table).length > 0)
    buttons.push({ label: 'The rest carry on', key: 'J', call: { id: 'rest-carry-on' } })
  return buttons.map((button) => ({ ...button, instant: true }))
}

function iconFor(outcome: Step['outcome'], isNext: boolean): string {
  if (outcome) return outcome.isDiscarded ? 'cancel' : 'check-mark'
  return isNext ? 'play-button' : 'hourglass'
}

function timeline(steps: Step[], next: Step[]): Block {
  const from = Math.max(
    0,
    Math.min(steps.length - MOST_STEPS, steps.findIndex(({ outcome }) => !outcome) - STEPS_BEHIND),
  )
  const items = steps
    .slice(from, from + MOST_STEPS)
    .map(({ id, name, words, initiative, outcome }): ListItem => {
      const isNext = next.some((step) => step.id === id)
      return {
        text: `${initiative} · ${name}: ${words}`,
        detail: outcome?.text ?? (isNext ? 'Next' : undefined),
        icon: iconFor(outcome, isNext),
        tone: outcome?.isDiscarded ? 'faint' : isNext ? 'warn' : 'plain',
      }
    })
  const later = steps.length - from - items.length
  if (later > 0) items.push({ text: count(later, 'more action'), tone: 'faint' })
  return { kind: 'list', items }
}

export function boardPanels(table: Table): Panel[] {
  const { fight } = table
  if (!fight) return []
  const { steps, lastRound } = fight.turns
  if (isExecuting(table))
    return [{ title: 'Execution', blocks: [timeline(steps, nextSteps(table))] }]

  const seconds = table.houseRule(ROUND_SECONDS)
  const blocks: Block[] = [{ kind: 'list', items: declarations(table), empty: 'Nobody is left.' }]
  const buttons = shortcuts(table)
  if (buttons.length > 0) blocks.push({ kind: 'buttons', buttons })
  const discarded = lastRound.filter(({ outcome }) => outcome?.isDiscarded)
  if (discarded.length > 0) blocks.push({ ...timeline(discarded, []), title: 'Last round' })
  const title = `Declarations for seconds ${(fight.round - 1) * seconds}–${fight.round * seconds}`
  return [{ title, blocks }]
}
