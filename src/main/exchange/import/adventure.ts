/** Merging an adventure into a campaign in play. Nothing that is here is changed. */
import { isDeepStrictEqual as isSame } from 'node:util'
import type { CampaignTable } from '@main/campaign/core/campaign-table'
import type { Found } from '@main/campaign/core/draft'
import { refTo } from '@main/campaign/core/links'
import { nameKey, nounOf, titleOf } from '@main/campaign/core/record-index'
import type { Adventure } from '@main/formats/adventure/adventure'
import { storePictures } from '@main/formats/pictures/picture-set'
import { quoted, some } from '@main/formats/core/text'
import { rulesets } from '@main/rules'
import type { PreviewRow } from '@shared/imports'
import { refuse } from '@shared/refusal'
import { capitalised, count, listed, plural } from '@shared/words'
import { asPrepared, keyOf, keyOfFound, ownersOf, travels } from '../adventure/contents'
import { withoutLooseEnds } from '../adventure/contents'
import { redirect, withUniqueIds } from './adventure-ids'
import { builtInsReplaced, followRenamings, noteRenaming, renameClashing } from './adventure-names'
import type { Renamings } from './adventure-names'
import { someOf } from './preview-rows'
import { checkedRecords } from './restore'
import type { Staged, Staging } from './staging'
import { upgradedArchive } from './upgrade-archive'

/** Checked, and cleared of play again, since anyone may have written the file. */
function recordsIn({ ruleset, drafts }: CampaignTable, given: Adventure): Found[] {
  if (given.ruleset !== ruleset.id)
    refuse(
      `It is an adventure for ${rulesets.find(({ id }) => id === given.ruleset)?.name ?? quoted(given.ruleset)}, and this campaign is of ${ruleset.name}.`,
    )
  const upgraded = upgradedArchive({ ...given, log: [] }, ruleset)
  return Object.keys(upgraded.records).flatMap((kind) => {
    const of = drafts.registry.kindNamed(kind)
    if (!of || !travels(of))
      refuse(`It holds records of a kind that has no place in an adventure: ${quoted(kind)}.`)
    const checked = [...checkedRecords(of, upgraded, 'adventure')]
    return checked.flatMap(([id, value]) => asPrepared({ of, id, value }))
  })
}

const isAlike = (here: Found, arriving: Found): boolean =>
  here.of === arriving.of &&
  isSame(
    JSON.parse(JSON.stringify({ ...(asPrepared(here)[0]?.value as object), id: '' })),
    JSON.parse(JSON.stringify({ ...(arriving.value as object), id: '' })),
  )

/** What the campaign has in a record's place: the record itself, or one just like it. */
function counterpartOf(
  { records }: CampaignTable,
  found: Found,
  hasParts: boolean,
): Found | undefined {
  const here = records.at(refTo(found))
  if (here) return here
  const title = titleOf(found.of, found.value)
  if (title === undefined || hasParts) return undefined
  return records.withKey(nameKey(title)).find((namesake) => isAlike(namesake, found))
}

const nameOf = ({ of, value }: Found): string | undefined => titleOf(of, value)

function holdings(records: Found[]): string {
  const named = records.filter((found) => nameOf(found) !== undefined)
  const byNoun = Map.groupBy(named, ({ of, value }) => nounOf(of, value))
  return listed([...byNoun].map(([noun, all]) => count(all.length, noun, plural(noun))))
}

export function stageAdventure({ table, choices }: Staging, adventure: Adventure): Staged {
  const { records, drafts } = table
  const all = withUniqueIds(recordsIn(table, adventure), adventure.name)
  const skipped = new Set(choices.skipped)
  const places = new Map(all.filter(nameOf).map((found, index) => [found, `${index + 1}`]))

  const owners = new Set(all.flatMap(ownersOf).map(keyOf))
  const counterparts = new Map<Found, Found>()
  const renamings: Renamings = new Map()
  for (const found of all) {
    const here = counterpartOf(table, found, owners.has(keyOfFound(found)))
    if (here) counterparts.set(found, here)
    if (here && nameOf(here) !== nameOf(found)) noteRenaming(renamings, found, here)
  }
  // A wall that the GM has taken off a map is not put back by importing that map again.
  const isPartOfWhatIsHere = (found: Found): boolean =>
    !places.has(found) &&
    ownersOf(found).length > 0 &&
    ownersOf(found).every((owner) => records.at(owner))
  const wanted = all.filter(
    (found) =>
      !counterparts.has(found) &&
      !skipped.has(places.get(found) ?? '') &&
      !isPartOfWhatIsHere(found),
  )
  redirect(wanted, new Map([...counterparts].map(([found, here]) => [keyOfFound(found), here.id])))
  const newcomers = withoutLooseEnds(
    wanted,
    drafts.registry.kinds,
    (target) => !!records.at(target),
  )
  const oldTitles = renameClashing(table, newcomers, adventure.name, renamings)
  const replaced = builtInsReplaced(table, newcomers)
  followRenamings(newcomers, renamings)

  const arrivals = new Map(newcomers.map((found) => [keyOfFound(found), found]))
  const kept = [...counterparts].filter(
    ([found, here]) => places.has(found) && !isAlike(here, found),
  )
  const differs = new Set(kept.map(([found]) => found))
  const rows = [...places].map(([found, place]): PreviewRow => {
    const arrival = arrivals.get(keyOfFound(found))
    const oldTitle = arrival && oldTitles.get(arrival)
    const cells = [capitalised(nounOf(found.of, found.value)), oldTitle ?? nameOf(found) ?? '']
    if (counterparts.has(found))
      return {
        place,
        fate: 'same',
        cells: [...cells, differs.has(found) ? 'Yours is kept' : 'You have it'],
      }
    if (!arrival) return { place, fate: 'skipped', cells: [...cells, ''] }
    return {
      place,
      fate: oldTitle ? 'both' : 'new',
      cells: [...cells, oldTitle ? `As “${nameOf(arrival)}”` : ''],
    }
  })
  const titles = (some: Found[]): string[] => some.flatMap((found) => nameOf(found) ?? [])
  const warnings = [
    ...[...oldTitles].map(
      ([found, title]) =>
        `“${title}” is the name of something here, which is kept. The adventure’s ${nounOf(found.of, found.value)} is added as “${nameOf(found)}”.`,
    ),
    differs.size > 0 &&
      `Yours differ from the adventure’s, and are kept: ${some(titles([...differs]))}.`,
    replaced.length > 0 &&
      `Takes the place of the built-in ${some(replaced)}, until you remove these.`,
  ].filter((warning) => warning !== false)

  for (const { of, id, value } of newcomers) records.write(of, id, value)
  const text = JSON.stringify(newcomers.map(({ value }) => value))
  const used = new Set(text.match(/\b[0-9a-f]{64}\b/g))
  const pictures = new Map([...adventure.pictures].filter(([hash]) => used.has(hash)))
  return {
    kind: 'adventure',
    summary: `the adventure “${adventure.name}”`,
    facts: [['Adds', holdings(newcomers) || 'Nothing that you do not have']],
    warnings,
    grid: {
      columns: ['What', 'Name', 'Here'].map((heading, index) => ({ index, heading })),
      uses: [],
      ...someOf(rows.toSorted((a, b) => Number(b.fate === 'both') - Number(a.fate === 'both'))),
    },
    finish: () => storePictures(table.store, pictures),
  }
}
