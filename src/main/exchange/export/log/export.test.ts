import MarkdownIt from 'markdown-it'
import Papa from 'papaparse'
import { PNG } from 'pngjs'
import { describe, expect, test } from 'vitest'
import { parse as parseYaml } from 'yaml'
import type { Campaign } from '@main/campaign/campaign'
import { addNote } from '@main/campaign/pages/notes'
import { entrySaying, happen } from '@main/campaign/journal/testing'
import { newCampaign, type } from '@main/campaign/testing/campaigns'
import { rulesets } from '@main/rules'
import type { ExportOrder } from '@shared/contract/journal'
import { LOG_FORMATS } from '@shared/journal'
import { pictureMarkdown } from '@shared/markdown/references'
import { logExport } from './export'

/** For a PDF, the page that the printer is given. */
async function exported({ dispatcher }: Campaign, order: Partial<ExportOrder>) {
  const whole = { format: 'md', audience: 'gm', withNotes: true, ...order } as const
  const { content } = logExport(dispatcher.draft(), whole)
  return Buffer.from(await content(async (html) => Buffer.from(html))).toString()
}

const withPicturesOpened = (text: string) =>
  text.replace(/base64,([\w+/=]+)/g, (_all, data) => Buffer.from(data, 'base64').toString('latin1'))

const SECRETS = [
  'note',
  'detail',
  'button',
  'hidden',
  'firstwords',
  'who',
  'loot',
  'undone',
  'foe',
  'sheet',
  'title',
  'body',
  'inline',
  'callout',
  'link',
  'metadata',
  'picture',
].map((name) => `MARKER${name}`)

function withSecretsEverywhere(ruleset: string) {
  const campaign = newCampaign(ruleset)
  const id = campaign.request('character.create', { name: 'Marl', role: 'player' })
  campaign.request('character.set', { id, field: 'notes', value: 'MARKERsheet' })
  type(campaign, 'start session', 'note MARKERnote', 'log MARKERhidden', 'log They set out.')
  happen(campaign, {
    kind: 'supplies',
    text: 'MARKERwho gives MARKERloot, MARKERfirstwords.',
    who: [{ id: 'stranger', name: 'MARKERwho' }],
    detail: 'MARKERdetail',
    button: { label: 'MARKERbutton', call: { id: 'MARKERbutton' } },
    tallies: [{ verb: 'gained', what: 'MARKERloot', amount: 1 }],
  })
  const amend = (words: string, change: object) =>
    campaign.request('log.amend', { id: entrySaying(campaign, words).id, ...change })
  amend('MARKERhidden', { audience: 'gm', isStarred: true })
  amend('MARKERloot', { text: 'Someone gives a gift.' })
  happen(campaign, {
    kind: 'fight',
    text: 'The fight ends.',
    tallies: [{ verb: 'fought', what: 'MARKERfoe', amount: 1 }],
  })

  campaign.dispatcher.transact('Notes', (table) => {
    const picture = (trailer: string, width: number) => {
      const size = { width, height: 1 }
      const bytes = Buffer.concat([PNG.sync.write(new PNG(size)), Buffer.from(trailer)])
      return table.store.pictures.add(bytes, { type: 'image/png', ...size })
    }
    addNote(table, { title: 'MARKERtitle', body: 'MARKERbody' })
    const body = [
      'An inn. %%MARKERinline%% Ask [[MARKERlink|the cook]] or [[MARKERtitle|the boy]].',
      pictureMarkdown(picture('MARKERmetadata', 1)),
      `> [!secret]\n> MARKERcallout ${pictureMarkdown(picture('', 2), 'MARKERpicture')}`,
    ].join('\n\n')
    addNote(table, { title: 'The inn', body, audience: 'everyone' })
  })
  type(campaign, 'log MARKERundone')
  campaign.request('history.undo')
  return campaign
}

describe('the players’ edition', () => {
  test.each(rulesets.map(({ id }) => id))(
    'of %s holds no secret in any format',
    async (ruleset) => {
      const campaign = withSecretsEverywhere(ruleset)
      for (const format of LOG_FORMATS) {
        for (const scope of [
          {},
          { sessions: [1, 1] },
          { period: [-1e12, 1e12] },
        ] as Partial<ExportOrder>[]) {
          const text = await exported(campaign, { format, audience: 'everyone', ...scope })
          expect(text).toContain('Someone gives a gift.')
          expect(withPicturesOpened(text), format).not.toContain('MARKER')
          expect(text.match(/base64,/g) ?? []).toHaveLength(format === 'csv' ? 0 : 1)
        }
      }
      const recap = campaign.request('log.recap', { audience: 'everyone' })
      expect(JSON.stringify(recap)).not.toContain('MARKER')
    },
  )

  test('lacks only what the GM’s edition has, or what no export has', async () => {
    const text = await exported(withSecretsEverywhere('bind'), { format: 'json' })
    expect(SECRETS.filter((secret) => !withPicturesOpened(text).includes(secret))).toEqual([
      'MARKERbutton',
      'MARKERundone',
      'MARKERsheet',
      'MARKERmetadata',
    ])
  })
})

describe('what users wrote stays text', () => {
  const NAME = '=1+1 | *Bob* <img src=x>'
  const LINE = '<script>alert(1)</script> ![x](https://example.com/x.png) # [[a]] %%b%% `c'

  function awkward() {
    const campaign = newCampaign('bind')
    campaign.request('campaign.rename', { name: 'a: "b" </title>' })
    campaign.request('character.create', { name: NAME, role: 'player' })
    type(campaign, `start session ${NAME}`, `log ${LINE}`, 'log ＠SUM(A1), "quoted"')
    campaign.dispatcher.transact('Note', (table) => {
      addNote(table, { title: 'A', body: `# Big\n\n${LINE}\n\n\`\`\`\nnever closed` })
      addNote(table, { title: 'B', body: 'After [[A|it]].' })
    })
    return campaign
  }

  test('in Markdown, even for a reader that allows HTML', async () => {
    const [, frontMatter, body] = (await exported(awkward(), {})).split(/^---$/m)
    expect(parseYaml(frontMatter!)).toMatchObject({ campaign: 'a: "b" </title>' })
    const reader = new MarkdownIt({ html: true })
    const html = reader.render(body!)
    expect(html).not.toMatch(/<script|<img/)
    expect(html).toContain(`<td>${reader.utils.escapeHtml(NAME)}</td>`)
    expect(html).toContain(`<li>${reader.utils.escapeHtml(LINE)}</li>`)
    expect(html).toMatch(/<h4>Big<\/h4>[^]*<h3>B<\/h3>[^]*After \[\[#A\|it\]\]/)
  })

  test('in HTML, which asks for nothing from elsewhere', async () => {
    const html = await exported(awkward(), { format: 'html' })
    expect(html).not.toMatch(/<script|<img|<link|@import|url\(/)
    expect(html.match(/<\/title>/g)).toHaveLength(1)
    expect(html).toContain('After <a href="#item-1">it</a>')
  })

  test('in CSV, where nothing is a formula', async () => {
    const csv = await exported(awkward(), { format: 'csv' })
    const { data, errors } = Papa.parse<Record<string, string>>(csv, {
      header: true,
      skipEmptyLines: true,
    })
    expect(errors).toEqual([])
    expect(data.flatMap(Object.values).filter((cell) => /^[=+\-@＠]/.test(cell))).toEqual([])
    expect(data.at(-1)).toMatchObject({ Session: '1', Kind: 'Note', Text: `'＠SUM(A1), "quoted"` })
  })
})

test('the players’ page has their map, handouts and people, and links to them', async () => {
  const campaign = newCampaign('bind', { sample: true })
  type(campaign, 'npc Unmet Hermit', 'npc Old Ferryman', 'reveal old ferryman')
  const [given, kept] = ['Given', 'Kept'].map((title) =>
    campaign.request('handout.create', { title, text: `${title} words` }),
  )
  campaign.request('handout.give', { id: given })
  const html = await exported(campaign, { format: 'html', audience: 'everyone' })
  expect(html).toMatch(/<section id="maps">.*<svg[^]*>Coldharbour<\/text>/)
  expect(html).toContain('Given words')
  for (const secret of ['Kept words', 'Hermit', kept]) expect(html).not.toContain(secret)
  const [, anchor] = /They meet <b><a href="#([\w-]+)">Old Ferryman/.exec(html)!
  expect(html).toMatch(new RegExp(`id="${anchor}">\\s*<h3>Old Ferryman`))
  for (const [, target] of html.matchAll(/href="#([^"]+)"/g))
    expect(html).toContain(`id="${target}"`)
})

test('a range of sessions takes in what was played between them, and nothing else', async () => {
  const campaign = newCampaign('bind')
  for (const n of [1, 2, 3])
    type(campaign, 'start session', `log in ${n}`, 'end session', `log after ${n}`)
  const notesIn = async (sessions?: [number, number]) =>
    JSON.parse(await exported(campaign, { format: 'json', sessions }))
      .entries.filter(({ kind }: { kind: string }) => kind === 'note')
      .map(({ text }: { text: string }) => text)

  expect(await notesIn([2, 2])).toEqual(['in 2'])
  expect(await notesIn([2, 3])).toEqual(['in 2', 'after 2', 'in 3'])
  expect(await notesIn()).toHaveLength(6)
  await expect(notesIn([4, 4])).rejects.toThrow('There is no session 4. The latest is 3.')
})

test('a PDF holds 25,000 entries, and a longer log is pointed to HTML', () => {
  const campaign = newCampaign('bind')
  const step = { kind: 'travel', text: 'They walk on.' } as const
  const plan = (format) =>
    logExport(campaign.dispatcher.draft(), { format, audience: 'gm', withNotes: false })
  happen(campaign, ...Array(25_000).fill(step))
  expect(plan('pdf').fileName).toMatch(/\.pdf$/)
  happen(campaign, step)
  expect(() => plan('pdf')).toThrow('or choose HTML')
  expect(plan('html').fileName).toMatch(/\.html$/)
})

test('the players’ page has each overland that they have been on, and none that is only prepared', async () => {
  const campaign = newCampaign('bind', { sample: true })
  const cell = { q: 2, r: 2 }
  const [overland] = [1, 2].map(() => {
    const id = campaign.request('overland.create')
    campaign.request('overland.paint', { overland: id, brush: 'reveal', cells: [cell] })
    return id
  })
  const page = () => exported(campaign, { format: 'html', audience: 'everyone' })
  expect((await page()).match(/as far as it is known/g)).toHaveLength(1)
  const [{ id: group }] = campaign.request('overland.view', {}).groups
  campaign.request('road.putGroup', { group, cell, overland })
  expect((await page()).match(/as far as it is known/g)).toHaveLength(2)
  expect(await page()).toContain('Coldharbour</text>')
})
