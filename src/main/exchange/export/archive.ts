import { isDeepStrictEqual } from 'node:util'
import { strToU8 } from 'fflate'
import type { Campaign } from '@main/campaign/campaign'
import { readRecord } from '@main/campaign/core/read-record'
import { THE_ONE } from '@main/campaign/core/draft'
import { unreadable } from '@main/campaign/core/unreadable'
import { SECONDS_A_MINUTE } from '@main/rules/core/calendar/calendar'
import { checkSize, LIMITS } from '@main/formats/core/limits'
import { noCheckpoint } from '../checkpoint'
import { ARCHIVE } from '@main/formats/archive/schema'
import { pictureFileOf, picturesUsedIn, zipped } from './zip'
import type { ZipFile } from './zip'

function recordsOf(
  campaign: Campaign,
  warnings: string[],
): Record<string, Record<string, unknown>> {
  const kinds = campaign.dispatcher.registry.kinds.map((of) => {
    const records = campaign.dispatcher.store.records.all(of.kind).flatMap(({ id, data }) => {
      const { value, problem } = readRecord(of, data)
      if (problem) warnings.push(`${unreadable(of, id, value, problem).message} It was left out.`)
      const isAsNew = id === THE_ONE && isDeepStrictEqual(value, of.schema.parse({}))
      return problem || isAsNew ? [] : [[id, value] as const]
    })
    return [of.kind, records.sort(([a], [b]) => (a < b ? -1 : 1))] as const
  })
  return Object.fromEntries(
    kinds.flatMap(([kind, records]) =>
      records.length > 0 ? [[kind, Object.fromEntries(records)]] : [],
    ),
  )
}

/** A zip of JSON and images, or one JSON file with the images inside it. */
export async function exportArchive(
  campaign: Campaign,
  format: 'zip' | 'json',
  checkpoint = noCheckpoint,
): Promise<{ content: string | Uint8Array; warnings: string[] }> {
  const { store } = campaign.dispatcher
  const warnings: string[] = []
  const contents = store.transaction(() => ({
    versions: campaign.dispatcher.registry.format.versions,
    records: recordsOf(campaign, warnings),
    log: store.log.asWritten().map(({ step, ...entry }) => ({
      ...entry,
      at: Math.floor(entry.at / SECONDS_A_MINUTE),
      second: entry.at % SECONDS_A_MINUTE || undefined,
    })),
  }))
  const hashes = picturesUsedIn(JSON.stringify(contents), store)
  const index = (kept: (hash: string) => object): string => {
    const pictures = Object.fromEntries(hashes.map((hash) => [hash, kept(hash)]))
    const { format, version } = ARCHIVE
    return `${JSON.stringify({ format, version, ruleset: store.ruleset, ...contents, pictures }, null, 1)}\n`
  }

  if (format === 'json') {
    let total = 0
    const content = index((hash) => {
      const base64 = store.pictures.bytes(hash).toString('base64')
      checkSize(
        'As one JSON file and not a zip, the archive',
        (total += base64.length),
        LIMITS.fileBytes,
      )
      return { base64 }
    })
    return { content, warnings }
  }
  const fileOf = (hash: string): string => pictureFileOf(hash, store)
  const files: ZipFile[] = [
    [ARCHIVE.index, () => strToU8(index((hash) => ({ file: fileOf(hash) })))],
    ...hashes.map((hash): ZipFile => [fileOf(hash), () => store.pictures.bytes(hash)]),
  ]
  return { content: await zipped(files, checkpoint), warnings }
}
