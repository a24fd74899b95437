/** What a GM might start next. Whatever a feature or a ruleset registers is among it. */
import { needsActor } from '@main/rules/core/action'
import type { Random } from '@main/rules/core/dice/evaluate'
import { IN_PLAY } from '@shared/characters'
import type { ActionCall, Button } from '@shared/calls'
import type { Campaign } from '../campaign'

export const oneOf = <Item>(random: Random, items: readonly Item[]): Item | undefined =>
  items[random(0, Math.max(0, items.length - 1))]

/** Every button anywhere in a view. */
function buttonsIn(view: unknown): Button[] {
  if (typeof view !== 'object' || view === null) return []
  return 'call' in view ? [view as Button] : Object.values(view).flatMap(buttonsIn)
}

const TIME_LINES = [
  'rest',
  'end day',
  'march 7',
  'wait 10 minutes',
  'travel 2 days',
  'downtime 1 week',
]

/** A crowd only slows play down. */
const MOST_IN_PLAY = 16

export function randomCall(campaign: Campaign, random: Random): ActionCall | undefined {
  const { dispatcher } = campaign
  const table = dispatcher.draft()
  const fight = campaign.request('fight.view')
  const id = (random(0, 1) === 0 && fight.acting) || oneOf(random, fight.cast)?.id
  const typed = (line = ''): unknown => campaign.request('bar.read', { line })

  function anyAction(): unknown {
    const action = oneOf(random, dispatcher.registry.actions)
    const anyone = oneOf(random, table.characters(...IN_PLAY, 'reserve'))?.id
    const actor = action && needsActor(action) ? anyone : id
    return action && { call: { id: action.id, actor } }
  }
  function foes(): unknown {
    const creature = oneOf(random, campaign.request('bestiary.view').creatures)?.id ?? ''
    const call = { id: 'summon', answers: { creature, count: random(1, 3) } }
    return fight.cast.length < MOST_IN_PLAY && { call }
  }
  const sources: [weight: number, view: () => unknown][] = [
    [12, () => id && campaign.request('character.actions', { id })],
    [5, () => fight],
    [5, anyAction],
    [3, () => id && campaign.request('character.sheet', { id })],
    [2, () => typed(oneOf(random, dispatcher.registry.phrases)?.example)],
    [1, () => typed(oneOf(random, TIME_LINES))],
    [1, () => campaign.request('log.latest', { limit: 10 })],
    [1, () => [campaign.request('party.view'), campaign.request('rules.house')]],
    [1, () => campaign.request('table.view')],
    [1, foes],
  ]
  const view = oneOf(
    random,
    sources.flatMap(([weight, each]) => Array<() => unknown>(weight).fill(each)),
  )
  const call = oneOf(random, buttonsIn(view?.()))?.call
  // Left to chance, no fight would see a second round.
  return call?.id === 'end-fight' && random(0, 5) > 0 ? undefined : call
}
