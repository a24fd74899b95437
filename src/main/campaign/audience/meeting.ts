/** Whoever the GM brings in is a surprise, until play itself shows them to the players. */
import { isKnown, meet } from '@main/rules/core/audience'
import type { Character } from '@main/rules/core/character'
import { isAt } from '@main/rules/core/location'
import { present } from '@main/rules/core/table'
import { sideOf } from '@shared/characters'
import { sameCell } from '@shared/geometry/grid'
import type { NewEntry } from '@shared/log'
import { isStirred } from '../map/tokens'
import type { StepSight } from './step-sight'

const names = ({ who }: NewEntry, { id }: Character): boolean => who.some((one) => one.id === id)

/** They kept still, and the fog lifted from them, or the party came round a corner or through a door. */
function isComeUpon({ before, after }: StepSight, stranger: Character): boolean {
  const is = after.pieceOf(stranger)
  const earlier = is && before.table.find(stranger.id)
  if (!earlier) return false
  const was = before.pieceOf(earlier)
  if (!was) return !isAt(earlier, before.table.here) && after.isFaceToFace(stranger)
  if (!sameCell(was.cell, is.cell)) return false
  if (!before.isInView(earlier)) return true
  return (
    isStirred(after.table.records) && after.isFaceToFace(stranger) && !before.isFaceToFace(earlier)
  )
}

function isMet(sight: StepSight, stranger: Character): boolean {
  const { table } = sight.after
  const theirs = sight.byRules.filter((entry) => names(entry, stranger))
  const dealsWithParty = ({ audience, who }: NewEntry): boolean =>
    audience === 'everyone' &&
    who.some(({ id }) => sideOf(sight.characterWith(id) ?? stranger) === 'party')
  const fights = (): boolean =>
    table.fight?.fighters.includes(stranger.id) === true &&
    theirs.some(({ kind }) => kind === 'fight') &&
    sight.before.table.find(stranger.id) !== undefined
  return (
    sight.after.isInView(stranger) &&
    (theirs.some(dealsWithParty) || fights() || isComeUpon(sight, stranger))
  )
}

export function meetWhoeverShows(sight: StepSight): void {
  const { table } = sight.after
  const met = present(table).filter((who) => !isKnown(who) && isMet(sight, who))
  const { entries } = table
  const first = entries.findIndex((entry) => met.some((who) => names(entry, who)))
  const later = first < 0 ? [] : entries.splice(first)
  meet(table, met)
  entries.push(...later)
}
