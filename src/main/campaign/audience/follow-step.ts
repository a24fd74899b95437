/** Rules word their entries freely. Who may read them is settled here, from whom they refer to. */
import { isKnown } from '@main/rules/core/audience'
import type { Character } from '@main/rules/core/character'
import { everyoneAbout } from '@main/rules/core/table'
import { sideOf } from '@shared/characters'
import { withNames } from '@shared/journal'
import type { NewEntry, Tally } from '@shared/log'
import { numeral } from '@shared/words'
import type { CampaignTable } from '../core/campaign-table'
import { joinGroupEntries } from './group-entry'
import { meetWhoeverShows } from './meeting'
import { StepSight } from './step-sight'

const BEFALLS: Partial<Record<Tally['verb'], string>> = { lost: 'loses', gained: 'gains' }

/** A safety net, for a rule that words someone and leaves them out of `who`. It only ever hides. */
function unreferenced({ after: { table } }: StepSight, { text, who }: NewEntry): Character[] {
  const suspects = everyoneAbout(table).filter(({ name }) => text.includes(name))
  const strays = withNames({ text, who: [...who, ...suspects] })
    .flatMap(({ names }) => names ?? [])
    .filter(({ id }) => !who.some((each) => each.id === id))
  // Of two namesakes, it might mean either.
  return suspects.filter(({ name }) => strays.some((stray) => stray.name === name))
}

function narrow(sight: StepSight, entry: NewEntry): void {
  const cast = entry.who.flatMap(({ id }) => sight.characterWith(id) ?? [])
  const ours = new Set(cast.filter((who) => sideOf(who) === 'party').map(({ id }) => id))
  const tallies = entry.tallies ?? []
  const justMet = new Set(tallies.filter(({ verb }) => verb === 'met').map(({ ref }) => ref?.id))
  const isUnseen = (id: string): boolean => {
    const who = sight.characterWith(id)
    if (!who || justMet.has(id)) return false
    return !sight.witnesses(who) && !(ours.size > 0 && sight.recognises(who))
  }

  for (const tally of tallies) {
    const id = tally.ref?.kind === 'character' ? tally.ref.id : tally.who?.id
    const subject = id === undefined ? undefined : sight.characterWith(id)
    // They remember whom they fought, though he has since run off.
    const isRemembered = subject && tally.verb === 'fought' && isKnown(subject)
    if (subject && !isRemembered && isUnseen(subject.id)) tally.isSecret = true
  }
  const named = justMet.size > 0 ? cast : [...cast, ...unreferenced(sight, entry)]
  if (!named.some(({ id }) => isUnseen(id))) return

  // A blow from someone unseen is still felt.
  entry.audience = 'gm'
  const felt = tallies.flatMap(({ verb, what, amount, who }) =>
    who && ours.has(who.id) && BEFALLS[verb] && amount > 0
      ? `${who.name} ${BEFALLS[verb]} ${numeral(amount)} ${what}.`
      : [],
  )
  if (felt.length > 0) entry.instead = felt.join(' ')
}

/** Runs last before each commit, when the fog and the tokens are as they will be. */
export function followStep(table: CampaignTable): void {
  const sight = new StepSight(table)
  meetWhoeverShows(sight)
  for (const entry of sight.byRules) if (entry.audience === 'everyone') narrow(sight, entry)
  joinGroupEntries(table)
}
