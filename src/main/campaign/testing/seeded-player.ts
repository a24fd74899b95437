/** Plays a campaign at random, and checks after every step what must always hold. */
import { isDeepStrictEqual } from 'node:util'
import { dayOf, SECONDS_A_DAY } from '@main/rules/core/calendar/calendar'
import type { Character } from '@main/rules/core/character'
import type { Random } from '@main/rules/core/dice/evaluate'
import { play, rolling } from '@main/rules/core/play'
import { party } from '@main/rules/core/table'
import { passTime } from '@main/rules/core/time'
import type { ActionCall } from '@shared/calls'
import { IN_PLAY } from '@shared/characters'
import { EXTRAS } from '@shared/display/settings'
import { overlaysOf } from '../audience/overlays'
import type { Campaign } from '../campaign'
import { checkCampaign } from '../check'
import { contents } from './campaigns'
import { GARBLED, INVARIANTS, SECRET } from './invariants'
import type { Invariant } from './invariants'
import { actAtRandom } from './random-play'

/** A ruleset's own checks, of one character at a time. */
const OWN = import.meta.glob<(table: unknown, who: Character) => (string | false)[]>(
  '../../rules/*/invariants.ts',
  { eager: true, import: 'faultsOf' },
)

/** By Overrule, which leaves them as no rule would. */
const movesTheHelpless = ({ answers = {} }: ActionCall): boolean =>
  Object.keys(answers).some((key) => key.includes('unable-'))

const ownInvariant: Invariant =
  () =>
  ({ after, changed, call }) =>
    changed
      .filter(() => !movesTheHelpless(call))
      .flatMap((who) => OWN[`../../rules/${after.ruleset.id}/invariants.ts`]?.(after, who) ?? [])

export function everyView(campaign: Campaign): string {
  const fight = campaign.request('fight.view')
  const views = ['character.statBlock', 'character.sheet', 'character.actions'] as const
  return JSON.stringify([
    fight,
    campaign.request('party.view'),
    campaign.request('table.view'),
    campaign.request('log.latest', { limit: 200 }),
    fight.cast.flatMap(({ id }) => views.map((name) => campaign.request(name, { id }))),
  ])
}

function faultsInViews(campaign: Campaign): (string | false)[] {
  const views = everyView(campaign)
  const at = views.search(GARBLED)
  const shown = JSON.stringify(overlaysOf(campaign.dispatcher.draft(), [...EXTRAS]))
  return [
    at >= 0 && `A view shows ${views.slice(Math.max(0, at - 80), at + 20)}`,
    shown.includes(SECRET) && 'The player display shows a secret.',
  ]
}

/** The hours pass by those whom the ruleset calls settled, so they must have nothing to gain. */
function faultsOfSettled({ dispatcher }: Campaign): (string | false)[] {
  const table = dispatcher.draft()
  const [everyone, unsettled] = [table.characters('foe', 'bystander'), table.unsettled()]
  const settled = everyone.filter((who) => !unsettled.includes(who))
  const before = settled.map((who) => JSON.stringify(who))
  Object.assign(table, { fight: null, unsettled: () => everyone })
  const restOfDay = SECONDS_A_DAY - 1 - (table.now - dayOf(table.now) * SECONDS_A_DAY)
  const asleep = { isResting: true, isCaredFor: false, nightsSlept: 1 }
  play(
    passTime(table, restOfDay, () => asleep),
    rolling((least) => least),
  )
  return settled.map(
    (who, at) => JSON.stringify(who) !== before[at] && `Time changes ${who.name}, who is settled.`,
  )
}

const STEPS_BETWEEN_VIEWS = 25

/** Left to chance, so many join that most steps are spent on them. */
const LARGEST_PARTY = 8

export class SeededPlayer {
  /** Each with the step and the action that brought it. */
  readonly faults: string[] = []
  /** The id of each action that made a step, in order. */
  readonly played: string[] = []

  constructor(
    private readonly campaign: Campaign,
    private readonly random: Random,
  ) {
    campaign.dispatcher.transact('Plant secrets', (table) => {
      for (const who of table.characters(...IN_PLAY))
        Object.assign(who, { notes: SECRET, conditions: [SECRET] })
    })
  }

  play(steps: number): void {
    this.campaign.dispatcher.store.transaction(() => {
      for (const last = this.played.length + steps; this.played.length < last;) this.step(last)
    })
    this.faults.push(...checkCampaign(this.campaign))
  }

  private step(last: number): void {
    const { campaign, random } = this
    const { dispatcher } = campaign
    const { history, log } = dispatcher.store
    const [head, earlier] = [history.head, random(0, 9) === 0 && contents(campaign)]
    const before = dispatcher.draft()
    const checks = [...INVARIANTS, ownInvariant].map((invariant) => invariant(before))
    const ready = actAtRandom(campaign, random)
    if (history.head === head) return
    this.played.push(ready.actionId)

    const later = earlier && contents(campaign)
    const { changes = [] } = history.step(history.head) ?? {}
    const after = dispatcher.draft()
    const played = {
      ...ready,
      after,
      entries: log.ofStep(history.head),
      changed: changes.flatMap(({ kind, id }) => (kind === 'character' && after.find(id)) || []),
    }
    const faults = checks.flatMap((check) => check(played))
    if (earlier) {
      dispatcher.undo()
      faults.push(!isDeepStrictEqual(contents(campaign), earlier) && 'Undo leaves a difference.')
      dispatcher.redo()
      faults.push(!isDeepStrictEqual(contents(campaign), later) && 'Redo leaves a difference.')
    }
    // Playing on from an undone step throws the redo away.
    const isUnwanted =
      party(after).length > LARGEST_PARTY ||
      movesTheHelpless(ready.call) ||
      (earlier && random(0, 3) === 0)
    if (isUnwanted && this.played.length < last) dispatcher.undo()
    if (this.played.length % STEPS_BETWEEN_VIEWS === 0)
      faults.push(...faultsInViews(campaign), ...faultsOfSettled(campaign))
    const where = `Step ${this.played.length}, ${ready.actionId}${ready.isOverruled ? ', overruled' : ''}`
    this.faults.push(...faults.flatMap((fault) => (fault ? `${where}: ${fault}` : [])))
  }
}
