/** Everything that was prepared, or all that one record leads to, and nothing that was played. */
import { strToU8 } from 'fflate'
import type { Campaign } from '@main/campaign/campaign'
import type { CampaignTable } from '@main/campaign/core/campaign-table'
import type { Found } from '@main/campaign/core/draft'
import { rankOf } from '@main/campaign/core/links'
import { jsonIn, readRecord } from '@main/campaign/core/read-record'
import { nounOf, titleOf } from '@main/campaign/core/record-index'
import { unreadable } from '@main/campaign/core/unreadable'
import { pagePathOf } from '@main/campaign/pages/pages'
import { ADVENTURE } from '@main/formats/adventure/adventure'
import type { AdventureIndex } from '@main/formats/adventure/adventure'
import { fileStem } from '@main/formats/core/files'
import type { JsonObject } from '@main/formats/core/json'
import { checkCount, LIMITS } from '@main/formats/core/limits'
import { some } from '@main/formats/core/text'
import { replacePictures } from '@shared/markdown/references'
import type { Ref } from '@shared/ref'
import { refuse } from '@shared/refusal'
import { capitalised, folded, plural } from '@shared/words'
import { asPrepared, keyOf, keyOfFound, reachedFrom, travels } from '../adventure/contents'
import { withoutLooseEnds } from '../adventure/contents'
import { rewound } from '../adventure/rewind'
import { noCheckpoint } from '../checkpoint'
import type { Checkpoint } from '../checkpoint'
import { pictureFileOf, picturesUsedIn, zipped } from './zip'
import type { ZipFile } from './zip'

interface Prepared {
  records: Found[]
  /** The titles of what was left out because play made it, and is still in the campaign. */
  madeInPlay: string[]
  unread: string[]
}

async function preparedIn(table: CampaignTable, checkpoint: Checkpoint): Promise<Prepared> {
  const { byKind, madeInPlay } = await rewound(
    table,
    table.drafts.registry.kinds.filter(travels),
    checkpoint,
  )
  const unread: string[] = []
  const records = [...byKind].flatMap(([of, texts]) =>
    [...texts].flatMap(([id, text]) => {
      if (text === undefined) return []
      const asRewound = readRecord(of, text)
      // Half taken back, a record may not hold together.
      const stored = asRewound.problem && table.store.records.one(of.kind, id)
      const { value, problem } = stored ? readRecord(of, stored) : asRewound
      if (problem) unread.push(`${unreadable(of, id, value, problem).message} It was left out.`)
      return problem ? [] : asPrepared({ of, id, value })
    }),
  )
  const missed = madeInPlay
    .filter(({ of, id }) => table.records.at({ kind: of.kind, id }))
    .flatMap(({ of, id, data }) => asPrepared({ of, id, value: jsonIn(data) }))
  return {
    records: records.sort((a, b) => (a.id < b.id ? -1 : 1)),
    // A nameless foe is outranked by anything else of its name, and is no loss.
    madeInPlay: missed
      .filter((found) => rankOf(found) <= 1)
      .flatMap(({ of, value }) => titleOf(of, value) ?? []),
    unread,
  }
}

/** Each record's page is taken out of it, and becomes a file. */
function pagesOf(records: Found[], pictureAt: (hash: string) => string) {
  const pages: AdventureIndex['pages'] = {}
  const files: ZipFile[] = []
  const copies = new Map<string, number>()
  for (const { of, id, value } of records) {
    const [record, field, title] = [value as JsonObject, pagePathOf(of), titleOf(of, value)]
    const text = field && record[field]
    if (!field || !title || !text) continue
    const stem = `pages/${fileStem(capitalised(plural(nounOf(of, value))))}/${fileStem(title.replaceAll('~', '-'))}`
    const copy = (copies.get(folded(stem)) ?? 0) + 1
    copies.set(folded(stem), copy)
    const file = `${stem}${copy > 1 ? `~${copy}` : ''}.md`
    pages[file] = { kind: of.kind, id, field }
    files.push([file, () => strToU8(replacePictures(String(text), pictureAt))])
    record[field] = undefined
  }
  return { pages, files }
}

export async function exportAdventure(
  campaign: Campaign,
  only?: Ref,
  checkpoint = noCheckpoint,
): Promise<{ content: Uint8Array; warnings: string[] }> {
  const table = campaign.dispatcher.draft()
  const { store, registry } = campaign.dispatcher
  const { position } = store.history
  const prepared = await preparedIn(table, checkpoint)
  if (store.history.position !== position)
    refuse('The campaign changed meanwhile. Export it again.')

  const all = withoutLooseEnds(prepared.records, registry.kinds)
  const root = only && all.find((found) => keyOfFound(found) === keyOf(only))
  if (only && !root) refuse('That was made in play, and an adventure holds only what was prepared.')
  const records = root ? reachedFrom(root, all) : all
  if (records.length === 0) refuse('Nothing has been prepared yet.')

  const hashes = picturesUsedIn(JSON.stringify(records.map(({ value }) => value)), store)
  const { pages, files } = pagesOf(records, (hash) => `../../${pictureFileOf(hash, store)}`)
  checkCount('records', records.length, LIMITS.records)
  checkCount('files', 1 + files.length + hashes.length, LIMITS.files)
  const byKind = [...Map.groupBy(records, ({ of }) => of.kind)].map(([kind, ofKind]) => [
    kind,
    Object.fromEntries(ofKind.map(({ id, value }) => [id, value])),
  ])
  const index: AdventureIndex = {
    format: ADVENTURE.format,
    version: ADVENTURE.version,
    name: (root && titleOf(root.of, root.value)) || campaign.request('campaign.name'),
    ruleset: store.ruleset,
    versions: registry.format.versions,
    records: Object.fromEntries(byKind),
    pages,
    pictures: Object.fromEntries(
      hashes.map((hash) => [hash, { file: pictureFileOf(hash, store) }]),
    ),
  }
  const content = await zipped(
    [
      [ADVENTURE.index, () => strToU8(`${JSON.stringify(index, null, 1)}\n`)],
      ...files,
      ...hashes.map((hash): ZipFile => [
        pictureFileOf(hash, store),
        () => store.pictures.bytes(hash),
      ]),
    ],
    checkpoint,
  )
  const missed = root ? [] : prepared.madeInPlay
  const leftOut = missed.length > 0 ? [`Left out, since play made them: ${some(missed)}.`] : []
  return { content, warnings: [...prepared.unread, ...leftOut] }
}
