/** The powers whose moment has come. Nothing is stored: the end of the log says what just happened. */
import type { Character } from '@main/rules/core/character'
import { canAct, isDead, isDown } from '@main/rules/core/incapacity'
import type { Moment } from '@main/rules/core/powers'
import { fighters, present } from '@main/rules/core/table'
import type { PowerOffer } from '@shared/contract/powers'
import type { JournalEntry } from '@shared/journal'
import type { Tally } from '@shared/log'
import { powerButton } from '../characters/power-list'
import type { CampaignTable } from '../core/campaign-table'
import { roundName } from '../core/rounds'

const MOST_ENTRIES_READ = 200

const talliesIn = (entries: JournalEntry[]): Tally[] =>
  entries.flatMap(({ tallies }) => tallies ?? [])

const isUse = ({ verb }: Tally): boolean => verb === 'used'

const isCue = ({ verb }: Tally): boolean => verb === 'hit' || verb === 'felled' || verb === 'died'

/** The last step of fighting, and all since. A save or a note in between does not end the moment. */
function latestBlows(recent: JournalEntry[]): JournalEntry[] {
  const steps = [...Map.groupBy(recent, ({ step }) => step).values()]
  const isBlow = (step: JournalEntry[]): boolean =>
    !talliesIn(step).some(isUse) && step.some(({ kind }) => kind === 'fight')
  const last = steps.findIndex(isBlow)
  return steps.slice(0, last < 0 ? undefined : last + 1).flat()
}

interface Cue {
  who: Character
  when: Moment
  /** Names the occasion, so that an offer which was waved away stays away. */
  key: string
  text: string
  target?: string
}

function cuesIn(table: CampaignTable, entries: JournalEntry[]): Cue[] {
  const cues = entries.toReversed().flatMap((entry) =>
    (entry.tallies ?? []).filter(isCue).flatMap(({ verb, ref, who: by }, at): Cue[] => {
      const [subject, who] = [table.find(ref?.id ?? ''), table.find(by?.id ?? '')]
      if (!subject) return []
      if (verb !== 'hit') {
        const cue = {
          who: subject,
          key: `falls ${subject.id} ${entry.step}`,
          text: `${subject.name} falls`,
        }
        return isDown(table, subject) ? [{ ...cue, when: 'falls' }] : []
      }
      if (!who || !canAct(table, who) || isDead(table, subject)) return []
      const text = `${who.name} hits ${subject.name}`
      return [{ who, when: 'hit', key: `hit ${entry.id} ${at}`, text, target: subject.id }]
    }),
  )
  return [...new Map(cues.map((cue) => [cue.key, cue])).values()]
}

function turnCues(table: CampaignTable): Cue[] {
  if (!table.fight) return []
  const { acting, hasNoTurns } = table.ruleset.flow.tracker(table)
  const { id, round } = table.fight
  return fighters(table)
    .filter((who) => (hasNoTurns || who.id === acting) && canAct(table, who))
    .map((who) => ({
      who,
      when: 'turn',
      key: `turn ${id} ${round} ${who.id}`,
      text: `${who.name}’s turn`,
    }))
}

/** Each use of a power answers one of its cues: the one on whom it was used, if there is one. */
function unanswered(cues: Cue[], since: JournalEntry[]): PowerOffer[] {
  const offers = cues.flatMap(({ who, when, key, text, target }) =>
    who.powers
      .filter((power) => power.when === when)
      .map((power) => ({
        key: `${key} ${power.name}`,
        text,
        button: powerButton(who, power, target),
      })),
  )
  for (const entry of since) {
    for (const { who, what } of (entry.tallies ?? []).filter(isUse)) {
      const alike = offers.filter(
        ({ button }) => button.call.actor === who?.id && button.label === what,
      )
      const isOnTarget = ({ button }: PowerOffer): boolean =>
        entry.who.some(({ id }) => id === button.call.answers?.target)
      const answered = alike.find(isOnTarget) ?? alike[0]
      if (answered) offers.splice(offers.indexOf(answered), 1)
    }
  }
  return offers
}

export function offeredPowers(table: CampaignTable): PowerOffer[] {
  if (present(table).every(({ powers }) => powers.length === 0)) return []
  const { fight, ruleset, now } = table
  const moment = fight && roundName(ruleset, fight.round)
  const recent = table.store.log.latest(MOST_ENTRIES_READ).reverse()
  const blows = latestBlows(recent.filter(({ at }) => at >= now - ruleset.roundSeconds(table)))
  const round = recent.filter((entry) => entry.fightId === fight?.id && entry.moment === moment)
  return [...unanswered(cuesIn(table, blows), blows), ...unanswered(turnCues(table), round)]
}
