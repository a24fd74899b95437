import { extname } from 'node:path'
import type { Campaign } from '@main/campaign/campaign'
import { saveGameFile } from '@main/exchange/game-file'
import { writeWhole } from '@main/formats/core/files'
import { isGameFileName } from '@main/formats/games/game-file'
import { isSameFile } from '@main/host/paths'
import { CASTS, TABLE_FORMATS } from '@shared/imports'
import { LOG_FORMATS } from '@shared/journal'
import { refuse } from '@shared/refusal'
import { count, listed } from '@shared/words'
import { withCampaign } from './command'
import type { Command, Invocation } from './command'
import { pdfOf } from './pdf'

type Content = string | Uint8Array

const OTHER_NAMES: Record<string, string> = { markdown: 'md', htm: 'html' }

const OPENED_BY_NAME = /^(pdf|zip|xlsx?|docx?|od[st]|html?|[ct]sv)$/i

/** The one asked for, or else the one that the output's name implies, or else the first. */
function formatOf<Format extends string>(
  { option, flag }: Invocation,
  formats: readonly Format[],
): Format {
  const named = (name: string): Format | undefined =>
    formats.find((format) => format === (OTHER_NAMES[name.toLowerCase()] ?? name.toLowerCase()))
  const implied = extname(option('out') ?? '').slice(1) || (flag('json') ? 'json' : '')
  // Markdown in a file called log.xlsx would be a trap, where in log.txt it is not.
  const asked = option('format') ?? (OPENED_BY_NAME.test(implied) ? implied : undefined)
  const format = asked === undefined ? (named(implied) ?? formats[0]) : named(asked)
  return format ?? refuse(`“${asked}” is not a format for that. Choose ${listed(formats, 'or')}.`)
}

function sessionsOf(typed?: string): [number, number] | undefined {
  if (typed === undefined) return undefined
  const [, first, last = first] = /^(\d+)(?:\s*(?:-|–|\.\.)\s*(\d+))?$/.exec(typed.trim()) ?? []
  if (!first) refuse(`--session takes a number, or a range such as 2-5, and not “${typed}”.`)
  return [Number(first), Number(last)]
}

async function log({ dispatcher }: Campaign, invocation: Invocation): Promise<Content> {
  const { option, flag } = invocation
  const { logExport } = await import('@main/exchange/export/log/export')
  const sessions = sessionsOf(option('session'))
  const size = (option('paper') ?? 'A4').toLowerCase()
  const paper =
    size === 'a4' ? 'A4' : size === 'letter' ? 'Letter' : refuse('--paper is A4 or Letter.')
  const { content } = logExport(dispatcher.draft(), {
    format: formatOf(invocation, LOG_FORMATS),
    audience: flag('players') ? 'everyone' : 'gm',
    sessions,
    withNotes: sessions === undefined || flag('notes'),
  })
  return content((html) => pdfOf({ html, paper }))
}

async function creatures(campaign: Campaign, invocation: Invocation): Promise<Content> {
  const { exportCreatures } = await import('@main/exchange/export/creatures')
  const asked = invocation.option('cast')
  const cast = CASTS.find((each) => each === asked)
  if (asked !== undefined && !cast) refuse(`--cast is ${listed(CASTS, 'or')}.`)
  return exportCreatures(campaign, formatOf(invocation, TABLE_FORMATS), cast)
}

async function archive(campaign: Campaign, invocation: Invocation): Promise<Content> {
  const { exportArchive } = await import('@main/exchange/export/archive')
  const { content, warnings } = await exportArchive(campaign, formatOf(invocation, ['zip', 'json']))
  for (const warning of warnings) console.error(warning)
  return content
}

async function adventure(
  campaign: Campaign,
  invocation: Invocation,
  remarks: string[],
): Promise<Content> {
  const { exportAdventure } = await import('@main/exchange/export/adventure')
  formatOf(invocation, ['zip'])
  const name = invocation.option('only')
  const only =
    name === undefined
      ? undefined
      : (campaign.request('record.follow', { name }) ?? refuse(`Nothing is called “${name}”.`))
  const { content, warnings } = await exportAdventure(campaign, only)
  remarks.push(...warnings)
  return content
}

/** It writes a folder, and so has nothing to print. */
async function vault(file: string, invocation: Invocation): Promise<void> {
  const { exportVault } = await import('@main/exchange/export/vault')
  if (invocation.option('format')) formatOf(invocation, ['md'])
  const path = invocation.option('out')
  if (!path || path === '-') refuse('The notes need a folder: add -o FOLDER.')
  const pages = await withCampaign(file, 'read', ({ dispatcher }) =>
    exportVault(dispatcher.draft(), path),
  )
  invocation.print(`Wrote ${count(pages, 'page')} in ${path}.`, { path, pages })
}

async function game(file: string, { option, print }: Invocation): Promise<void> {
  const { name, source } = await withCampaign(file, 'read', ({ dispatcher }) => dispatcher.ruleset)
  if (!source) refuse(`${name} is not played from a game file.`)
  const path = option('out')
  if (!path || !isGameFileName(path)) refuse('The game needs a file: add -o NAME.yaml.')
  saveGameFile(path, source)
  print(`Wrote ${path}.`, { path })
}

const EXPORTERS = new Map<string, typeof adventure>([
  ['log', log],
  ['creatures', creatures],
  ['adventure', adventure],
  ['campaign', archive],
])

export const exportCommand: Command = {
  usage:
    'FILE log|notes|creatures|adventure|campaign|game [--format F] [--players] [--session N[-M]] [--notes] [--paper A4|Letter] [--cast WHO] [--only NAME] [-o OUT]',
  summary:
    'Writes the log (md, html, pdf, csv, json), every page as an Obsidian vault (md), the creatures (csv, tsv, xlsx, json), what was prepared as an adventure (zip), the whole campaign (zip, json) or its game file.',
  example: 'road.bothy log --players -o log.pdf',
  operands: [2, 2],
  options: {
    format: {
      takes: 'F',
      short: 'f',
      meaning: 'Otherwise the one that OUT ends in, or the first.',
    },
    out: {
      takes: 'OUT',
      short: 'o',
      meaning: 'The file or folder to write, instead of printing it.',
    },
    players: { meaning: 'The log without its secrets.' },
    session: { takes: 'N[-M]', meaning: 'The log of those sessions only, without the notes.' },
    notes: { meaning: 'Adds the notes to the log of some sessions.' },
    paper: { takes: 'SIZE', meaning: 'For a PDF: A4, the default, or Letter.' },
    only: {
      takes: 'NAME',
      meaning: 'An adventure of one map or thread, with all that it refers to.',
    },
    cast: {
      takes: 'WHO',
      meaning: 'Which creatures: own, the default, party, bestiary or template.',
    },
  },
  async run(invocation) {
    const {
      operands: [file = '', what = ''],
      option,
      flag,
      print,
    } = invocation
    if (what === 'game') return game(file, invocation)
    const exporter = EXPORTERS.get(what)
    if (!exporter && what !== 'notes')
      refuse(
        `Bothy exports ${listed([...EXPORTERS.keys(), 'notes', 'game'], 'or')}, and not “${what}”.`,
      )
    if (what !== 'log' && (flag('players') || option('session') !== undefined)) {
      refuse('Only the log has sessions and a players’ edition.')
    }
    if (what !== 'adventure' && option('only') !== undefined)
      refuse('Only an adventure takes --only.')
    if (!exporter) return vault(file, invocation)
    const out = option('out')
    if (out && isSameFile(out, file)) refuse(`${out} is the campaign itself. Choose another name.`)
    const remarks: string[] = []
    const content = await withCampaign(file, 'read', (campaign) =>
      exporter(campaign, invocation, remarks),
    )
    if (out && out !== '-') {
      writeWhole(out, content)
      return print([`Wrote ${out}.`, ...remarks].join('\n'), {
        path: out,
        ...(remarks.length > 0 && { warnings: remarks }),
      })
    }
    if (typeof content !== 'string' && process.stdout.isTTY)
      refuse('That format needs a file: add -o OUT.')
    await new Promise((done) => process.stdout.write(content, done))
  },
}
