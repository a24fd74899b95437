/** The declaration board. Until the reveal it shows who has declared, and never what. */
import type { Block, ListItem, Panel } from '@shared/blocks'
import { isPlayer } from '../game'
import type { Creature, SkirmishTable, Step } from '../game'
import { ROUND_SECONDS } from '../house-rules'
import { decidesAlone, isExecuting, living, nextSteps, undeclared } from '../round'

function declaration(table: SkirmishTable, creature: Creature): ListItem {
  const text = creature.name
  if (table.fight?.turns.orders[creature.id])
    return { text, detail: 'Locked', icon: 'padlock', tone: 'good' }
  return decidesAlone(table, creature)
    ? { text, detail: 'Decides for itself', icon: 'robot-golem', tone: 'faint' }
    : { text, detail: 'Still to declare', icon: 'hourglass', tone: 'warn' }
}

function timeline(steps: Step[], next: Step[]): Block {
  const items = steps.map(({ id, name, words, initiative, outcome }): ListItem => {
    const isNext = next.some((step) => step.id === id)
    return {
      text: `${initiative} · ${name}: ${words}`,
      detail: outcome?.text ?? (isNext ? 'Next' : undefined),
      icon: outcome
        ? outcome.isDiscarded
          ? 'cancel'
          : 'check-mark'
        : isNext
          ? 'play-button'
          : 'hourglass',
      tone: outcome?.isDiscarded ? 'faint' : isNext ? 'warn' : 'plain',
    }
  })
  return { kind: 'list', items }
}

export function boardPanels(table: SkirmishTable): Panel[] {
  const { fight } = table
  if (!fight) return []
  const { steps, lastRound } = fight.turns
  if (isExecuting(table))
    return [{ title: 'Execution', blocks: [timeline(steps, nextSteps(table))] }]

  const seconds = table.houseRule(ROUND_SECONDS)
  const blocks: Block[] = [
    {
      kind: 'list',
      items: living(table).map((each) => declaration(table, each)),
      empty: 'Nobody is left.',
    },
    {
      kind: 'text',
      tone: 'faint',
      text: `Seconds ${(fight.round - 1) * seconds} to ${fight.round * seconds} of the fight.`,
    },
  ]
  if (!undeclared(table).every(isPlayer)) {
    const button = {
      label: 'Monsters declare',
      icon: 'padlock',
      call: { id: 'monsters-declare' },
      instant: true,
    }
    blocks.unshift({ kind: 'buttons', buttons: [button] })
  }
  const before = { title: `Round ${fight.round - 1}`, blocks: [timeline(lastRound, [])] }
  return [{ title: 'Declarations', blocks }, ...(lastRound.length > 0 ? [before] : [])]
}
