import { describe, expect, test } from 'vitest'
import { rulesets } from '@main/rules'
import { holdersHere } from '@main/rules/core/items/holders'
import type { Answers } from '@shared/calls'
import { descendants } from '@shared/markdown/nodes'
import type { PagePlay } from '@shared/markdown/nodes'
import { parsePage } from '@shared/markdown/parse'
import { playFinder } from '@shared/markdown/plays'
import { PAGE_ACTIONS } from '@shared/pages'
import type { LinkTarget } from '@shared/pages'
import type { Campaign } from '../campaign'
import { perform, thrownBy } from '../core/attempt'
import { contents, newCampaign, reopened, type } from '../testing/campaigns'
import { pagePhrases } from './phrases'

const playsIn = (campaign: Campaign, text: string) =>
  [
    ...descendants(
      playFinder(campaign.request('page.patterns'), () => false)(parsePage(text, 'gm')),
    ),
  ].filter((node): node is PagePlay => Object(node).kind === 'play')

/** Applies an action with these dice, and then any others. Returns what it logged. */
function run({ dispatcher }: Campaign, id: string, answers: Answers, ...dice: (number | string)[]) {
  const { table } = perform(dispatcher, { id, answers }, (question) =>
    String(dice.shift() ?? thrownBy((_least, most) => most, question)),
  )
  return table.entries
}

const firstPlayer = ({ dispatcher }: Campaign) => dispatcher.draft().characters('player')[0]!

/** Presses the only thing that can be played in some words, with the first player selected. */
function press(campaign: Campaign, text: string, ...dice: (number | string)[]) {
  const [play, another] = playsIn(campaign, text)
  expect([play?.words, another], text).toEqual([expect.any(String), undefined])
  const { id } = firstPlayer(campaign)
  const answers = { phrase: play!.phrase, words: play!.words, selected: id, target: id }
  return run(campaign, PAGE_ACTIONS.play, answers, ...dice)
    .flatMap(({ text, detail }) => [text, detail])
    .join(' ')
}

function write(campaign: Campaign, title: string, text: string) {
  const ref = { kind: 'note', id: campaign.request('note.create', { title }) }
  campaign.request('page.write', { ref, text })
  return ref
}

const PROSE = `After 3 days they reach room 2d. Her strength and wits are gone; the guns check out,
  the research is hard, and the status of the wound is light. Blades +2 Damage. It is 1 in 6 parts.
  They have 3 silver spoons, and 2 spears.`

/** Words as a book might print them, and what the log then shows of their terms. */
const PRINTED: Record<string, [string, RegExp][]> = {
  bind: [
    ['Dexterity + Larceny, TN 9', /Dexterity \+ Larceny: Marl .* TN 9/],
    ['**Int+Crafts** (TN 10)', /Intelligence \+ Crafts: .* TN 10/],
    ['Roll Wits and Empathy at TN 12.', /Wits \+ Empathy: .* TN 12/],
    ['Speed + Athletics', /TN 7/],
    ['7 (2d6) fire damage', /comes to 12.*Marl is hurt/],
    ['1 gp, 2d6 sp and 3 copper', /Marl gains: 1 gp, 12 sp, 3 cp/],
  ],
  skirmish: [['1,200 silver pieces', /gains: 1200 sp/]],
  cairn: [['a DEX save', /DEX/]],
  fifth: [['DC 13 Wisdom', /Wis.*13/is]],
  mythos: [
    ['$2.50', /gains: \$2.50/],
    ['Research (Ordinary)', /Ordinary.*10/],
    ['Occult, CR 15', /CR.* 15/],
    ['a Status check (CR 12)', /Status check.*12/],
  ],
  tactics: [
    ['$1,000', /gains: \$1000/],
    ['roll INT-3', /rolls INT.*[−-]3/],
    ['a DX check', /rolls AGI/],
  ],
  boothill: [
    ['1d6 × 10 dollars', /gains: \$60/],
    ['a feat of strength (heroic)', /Heroic/],
    ['a serious wound to the chest', /serious.*chest/i],
  ],
}

test.each(rulesets.map(({ id }) => id))('%s plays each of its phrases, and no prose', (ruleset) => {
  const campaign = newCampaign(ruleset, { sample: true })
  const before = contents(campaign)
  for (const { id, example } of pagePhrases(campaign.dispatcher.draft())) {
    // Each game has its own money.
    if (id === 'coins') continue
    expect(playsIn(campaign, `Try ${example}.`)).toMatchObject([{ phrase: id, words: example }])
    expect(press(campaign, example), example).toMatch(/\w/)
    if (id === 'harm') expect(contents(campaign)).not.toEqual(before)
    campaign.request('history.undo')
    expect(contents(campaign)).toEqual(before)
  }
  expect(playsIn(campaign, PROSE)).toEqual([])
  for (const [text, logged] of PRINTED[ruleset] ?? []) expect(press(campaign, text)).toMatch(logged)
})

test('with nobody selected a check asks who rolls, and harm always asks who takes it', () => {
  const campaign = newCampaign('bind')
  for (const name of ['Oda', 'Brin']) campaign.request('character.create', { name, role: 'player' })
  const waitingFor = (answers: Answers) =>
    campaign.request('action.run', { call: { id: PAGE_ACTIONS.play, answers }, apply: true })
      ?.waitingFor
  expect(waitingFor({ phrase: 'check', words: 'Wits + Vigilance' })).toBe('actor')
  expect(
    waitingFor({ phrase: 'harm', words: '2 Damage', selected: firstPlayer(campaign).id }),
  ).toBe('target')
})

test('a counted creature is brought in, by a number, a word or dice', () => {
  const campaign = newCampaign('bind')
  write(campaign, 'Goblin', 'A note of the same name does not get in the way.')
  const [[, goblin]] = campaign.request('page.links', { names: ['goblin'] }) as [
    [string, LinkTarget],
  ]
  for (const amount of ['3 ', 'two ', '1d4 ', '1d4−2 ', '1 × '])
    run(campaign, PAGE_ACTIONS.count, { amount, ...goblin.creature }, 1)
  expect(campaign.dispatcher.draft().characters('foe')).toHaveLength(7)
})

test('an item is given from where it lies, or made, and is taken away again', () => {
  const campaign = newCampaign('bind')
  const [selected] = ['Oda', 'Brin'].map((name) =>
    campaign.request('character.create', { name, role: 'player' }),
  )
  type(campaign, 'brin gets 2 torches', 'brin drops 2 torches')
  const [[, torch]] = campaign.request('page.links', { names: ['Torch'] }) as [[string, LinkTarget]]
  const deal = (answers: Answers) =>
    run(campaign, PAGE_ACTIONS.item, { id: torch.item!.id, selected: selected!, ...answers })[0]!
      .text

  expect(deal({ amount: 'two ' })).toBe('Oda gains: 2 torches.')
  expect(holdersHere(campaign.dispatcher.draft())).toEqual([])
  expect(deal({})).toMatch(/^Oda gains: (a )?torch/)
  expect(deal({ way: 'take', amount: '3' })).toMatch(/^Oda parts with: 3 torches/)
  expect(() => deal({ way: 'take' })).toThrow('Nobody here has')

  const toll = { phrase: 'coins', words: '30 sp', way: 'take', selected: selected! }
  expect(() => run(campaign, PAGE_ACTIONS.play, toll)).toThrow('That is 30 sp')
  type(campaign, 'oda +4 gp')
  expect(run(campaign, PAGE_ACTIONS.play, toll)[0]!.text).toBe('Oda parts with: 30 sp.')
})

describe('a table in a page', () => {
  const TABLES = `| d4 | Sight |\n|-|-|\n| 1 | 1d4 [[Goblin\\|goblins]] |\n| 2 | A sack: [[#Loot]] |
| 3 | The [[Cellar]] |\n| 4 | \`dice: [[Cellar^in]]\`, and [[Weather]] |

## Loot\n| d2 | Loot |\n|-|-|\n| 1 | Cheese |\n| 2 | [[#Loot]] |`

  function campaignWithTables() {
    const campaign = newCampaign('bind')
    write(campaign, 'Cellar', 'Damp.\n\n| d2 | In |\n|-|-|\n| 1-2 | Rats |\n^in')
    const rows = [{ from: 1, to: 2, text: 'rain | sleet' }]
    campaign.request('randomTable.save', { table: { name: 'Weather', dice: '1d2', rows } })
    const ref = write(campaign, 'Road', TABLES)
    const roll = (...dice: number[]) =>
      run(campaign, PAGE_ACTIONS.table, { ...ref, table: 0 }, ...dice)[0]!
    return { campaign, ref, roll }
  }

  test('settles its row, and follows a link only to what is a table', () => {
    const { roll } = campaignWithTables()
    expect(roll(1, 3)).toMatchObject({
      text: 'Sight: 3 goblins.',
      audience: 'gm',
      button: { call: { answers: { count: 3 } } },
    })
    expect([roll(2, 1), roll(3), roll(4), roll(2)].map(({ text }) => text)).toEqual([
      'Sight: A sack: Cheese.',
      'Sight: The Cellar.',
      'Sight: Rats, and rain | sleet.',
      'Sight: A sack: another roll.',
    ])
  })

  test('marks each row that was rolled, until Undo', () => {
    const { campaign, ref, roll } = campaignWithTables()
    roll(2, 1)
    expect(campaign.request('page.view', { ref })).toMatchObject({
      text: TABLES,
      marks: { 0: 2, 1: 1 },
    })
    campaign.request('history.undo')
    expect(campaign.request('page.view', { ref })?.marks).toEqual({})
  })
})

test('a box stays ticked, and boxed text goes in the log for everyone', () => {
  const campaign = newCampaign('bind')
  const ref = write(campaign, 'Mill', '- [ ] Ask\n- [ ] Find the **key**')
  campaign.request('page.tick', { ref, task: 1, isDone: true })
  run(campaign, PAGE_ACTIONS.read, { text: 'Flour hangs\nin the air.' })
  const again = reopened(campaign)
  expect(again.request('page.view', { ref })?.text).toBe('- [ ] Ask\n- [x] Find the **key**')
  expect(again.request('log.latest', { limit: 2 })).toMatchObject([
    { text: 'Ticked: Find the key', audience: 'gm' },
    { text: 'Flour hangs in the air.', audience: 'everyone' },
  ])
})

test('every record with a title is a page, and renaming it there keeps the links to it', () => {
  const campaign = newCampaign('bind', { sample: true })
  const all = Map.groupBy(campaign.request('record.linkable'), ({ kind }) => kind)
  expect(all.size).toBeGreaterThan(5)
  for (const [kind, rows] of all) {
    const row = rows.find(
      ({ id, title }) => campaign.request('record.follow', { name: title })?.id === id,
    )
    if (!row) continue
    const ref = { kind, id: row.id }
    const page = campaign.request('page.view', { ref })!
    expect(page.title).toBe(row.title)
    if (!page.canRename) continue
    const linking = write(campaign, 'Links', `[[${row.title}#Part|it]]`)
    campaign.request('page.rename', { ref, title: `New ${kind}` })
    expect(campaign.request('page.view', { ref: linking })?.text).toBe(`[[New ${kind}#Part|it]]`)
  }
})
