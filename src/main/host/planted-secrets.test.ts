/**
 * A marker goes in every text field of every registered kind, and none may reach the display, the
 * players' exports or their printouts. A new field is secret until it is listed here.
 */
import { expect, test } from 'vitest'
import { Campaign } from '@main/campaign/campaign'
import { perform, thrownBy } from '@main/campaign/core/attempt'
import { THE_ONE } from '@main/campaign/core/draft'
import { presented } from '@main/campaign/display/testing'
import { tokens } from '@main/campaign/map/records'
import { newCampaign, type } from '@main/campaign/testing/campaigns'
import { exampleOf, textPathsOf } from '@main/campaign/testing/examples'
import { currentSessionId } from '@main/campaign/journal/current-session'
import { actAtRandom } from '@main/campaign/testing/random-play'
import { logExport } from '@main/exchange/export/log/export'
import { PRINTABLES, printoutOf } from '@main/print/printables'
import { rulesets } from '@main/rules'
import { seeded } from '@main/rules/core/dice/random'
import { living } from '@main/rules/core/incapacity'
import { slotsAt } from '@main/rules/core/paths'
import { POWER_ACTIONS, TAKE_HARM } from '@shared/calls'
import { paperShellRequests, PRINT_KINDS } from '@shared/contract/paper'
import { showingOf } from '@shared/display/settings'
import { LOG_FORMATS } from '@shared/journal'
import { Refusal } from '@shared/refusal'
import { calendarSchema } from '@shared/road/calendar'

/** Players may read these, so their marker is planted inside a secret mark. */
const PUBLIC = [
  /^(spell|talent|condition)\./,
  /^title\.name$/,
  /^character\.(name|publicName|drawnFrom|player|person\.(calling|trait)|powers\.\*\.name|sheet\..*)$/,
  /^(memory|calendar|road)\./,
  /^session\.(title|present|standing)/,
  /^(note|handout)\.(title|body|text)$/,
  /^(place\.name|mark\.text|calendar-event\.title|amendment\.text|scene\.unit|room\.(title|label))$/,
  /^thread\.(title|outcome)$/,
  /^road-day\.(marks|weather)/,
]

/** These choose among things that the program knows, and nobody types them. */
const CODES = /(^|\.)(id|\w+Id|hash|portrait|icon|emblem|colour)$|^fight\.|\.weapons\./

const MARKS = [
  (marker) => `%%${marker}%%`,
  (marker) => `<!--${marker}-->`,
  (marker) => `<section class="secret">${marker}</section>`,
]

const isSingle = (of) => of.schema.safeParse({}).success

/** A list that is empty would take no marker, so it is given one of whatever it holds. */
function fillLists(of, record) {
  for (const path of textPathsOf(of)) {
    const [list] = path.split('.*')
    const isWanted = list !== path && !CODES.test(`${of.kind}.${path}`)
    if (!isWanted || of.refs?.some(({ at }) => at.startsWith(`${list}.`))) continue
    for (const slot of slotsAt(record, list)) {
      if (!Array.isArray(slot.value) || slot.value.length > 0) continue
      slot.set(slotsAt(exampleOf(of, { [path]: 'x' }), list)[0].value)
    }
  }
}

/** Its lists depend on each other, and so cannot be made up one by one. */
const fullCalendar = () =>
  calendarSchema.parse({
    name: 'Reckoning',
    months: [
      { name: 'Thaw', days: 30, week: ['Oneday'] },
      { name: 'Frost', days: 30 },
    ],
    week: ['Moonday', 'Sunday'],
    weeksRunOn: false,
    leapDays: [{ name: 'Leap', month: 0, rules: [{}], isIntercalary: true, weekday: 'Noday' }],
    moons: [{ name: 'Pale', cycle: 28 }],
  })

function plantIn(of, record, markers: string[]) {
  const references = (of.refs ?? []).map(({ at }) => at)
  for (const path of textPathsOf(of)) {
    const field = `${of.kind}.${path}`
    if (CODES.test(field) || references.some((at) => `${path}.`.startsWith(`${at}.`))) continue
    for (const slot of slotsAt(record, path)) {
      if (typeof slot.value !== 'string') continue
      const marker = `Zq${markers.push(field) - 1}z`
      const isPublic = PUBLIC.some((pattern) => pattern.test(field))
      const words = isPublic ? MARKS[markers.length % MARKS.length](marker) : marker
      // An empty public name would disguise nobody, and a long mark may not fit a short field.
      for (const planted of [words, isPublic ? `%%${marker}%%` : marker, undefined]) {
        slot.set(planted ? `${slot.value} ${planted}`.trim() : slot.value)
        if (of.schema.safeParse(record).success) break
      }
    }
  }
}

/** Returns the field that each marker, by its number, was planted in. */
function plant({ dispatcher }: Campaign): string[] {
  const markers: string[] = []
  dispatcher.transact('Plant', ({ records }) => {
    for (const of of dispatcher.registry.kinds) {
      const stored = isSingle(of) ? [records.the(of)] : records.all(of)
      if (stored.length === 0) {
        stored.push(exampleOf(of, { id: `planted-${of.kind}` }))
        records.write(of, stored[0].id ?? THE_ONE, stored[0])
      }
      for (const record of stored) {
        if (of.kind === 'calendar') record.definition = fullCalendar()
        fillLists(of, record)
        plantIn(of, record, markers)
      }
    }
  })
  return markers
}

function hideTheFoes({ dispatcher }: Campaign, markers: string[]) {
  const marker = `Zq${markers.push('a hidden foe') - 1}z`
  dispatcher.transact('Hide', (table) => {
    for (const token of table.records.all(tokens)) {
      const who = table.find(token.characterId)
      if (who?.role !== 'foe') continue
      token.isHidden = true
      Object.assign(who, {
        name: `${marker} ${table.newId().slice(-2)}`,
        drawnFrom: marker,
        isMet: false,
      })
    }
  })
}

/** Entries that are told in part: harm to friend and foe at once, and a power of each side's. */
function playTogether({ dispatcher }: Campaign) {
  const cast = living(dispatcher.draft())
  const group = cast.map(({ id }) => id)
  const uses = cast.map(({ id }) => ({
    id: POWER_ACTIONS.use,
    actor: id,
    answers: { target: group[0] },
  }))
  for (const call of [...uses, { id: TAKE_HARM, group, answers: { amount: '1d2' } }])
    perform(dispatcher, call, (roll) => thrownBy(dispatcher.registry.random, roll))
}

/** Each output's name, with all that is in it. */
async function* allThatPlayersGet(campaign: Campaign) {
  const { presenter, sent, seen } = presented(campaign)
  for (const { ref } of campaign.request('display.choices')) presenter.show(showingOf(ref))
  await seen()
  expect(presenter.trouble).toBeNull()
  yield ['the display', JSON.stringify(sent)]
  yield ['the recap', JSON.stringify(campaign.request('log.recap', { audience: 'everyone' }))]

  const table = campaign.dispatcher.draft()
  for (const format of LOG_FORMATS) {
    const { fileName, content } = logExport(table, {
      format,
      audience: 'everyone',
      withNotes: true,
    })
    yield [format, fileName + (await content(async (html) => Buffer.from(html)))]
  }
  for (const kind of PRINT_KINDS) {
    // A foe's or an item's card or token is printed only if the GM ticks it.
    const choices = PRINTABLES[kind]
      .choices(table)
      .filter(({ group }) => !['Bestiary', 'In play', 'Items'].includes(group))
    for (const { id } of choices) {
      const asked = { kind, ids: [id], paper: 'A4', showsTokens: true }
      const order = paperShellRequests['print.proof'].schema.parse(asked)
      try {
        yield [`printed ${kind}`, JSON.stringify(printoutOf(table, order))]
      } catch (error) {
        // A map of which nothing is explored.
        if (!(error instanceof Refusal) || kind !== 'maps') throw error
      }
    }
  }
}

const playing = (ruleset: string, random) =>
  new Campaign(newCampaign(ruleset, { sample: true }).dispatcher.store, random)

test.each(rulesets.map(({ id }) => id))('no secret planted in %s reaches players', async (id) => {
  const random = seeded(1)
  const campaign = playing(id, random)
  type(campaign, 'start session')
  const markers = plant(campaign)
  expect(markers).toContain('character.powers.*.text')
  expect(markers).toContain('calendar.definition.moons.*.name')
  hideTheFoes(campaign, markers)
  playTogether(campaign)
  for (let action = 0; action < 15; action++) {
    actAtRandom(campaign, random)
    // That is the GM telling a secret on purpose.
    if (campaign.request('history.view').undo?.startsWith('Identify'))
      campaign.request('history.undo')
  }
  // Random play may have ended it already.
  if (currentSessionId(campaign.dispatcher.draft().records)) type(campaign, 'end session')

  const leaks = new Set<string>()
  for await (const [output, text] of allThatPlayersGet(campaign)) {
    for (const [, number] of text.matchAll(/Zq(\d+)z/gi))
      leaks.add(`${markers[number]} in ${output}`)
  }
  expect([...leaks]).toEqual([])
  const gms = logExport(campaign.dispatcher.draft(), {
    format: 'json',
    audience: 'gm',
    withNotes: true,
  })
  expect(await gms.content()).toMatch(/Zq\d+z/)
})
