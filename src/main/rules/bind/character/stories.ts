/** What a Story Point buys. */
import { count } from '@shared/words'
import { askText, confirm, objection, pick, pickCharacter, title } from '../../core/ask'
import { askName } from '../../core/ask-name'
import { meet } from '../../core/audience'
import { nested } from '../../core/nested'
import type { Procedure } from '../../core/procedure'
import { intervalOf } from '../model/clock'
import type { Character, CharacterAction, Table } from '../model/game'
import { sheetSchema } from '../model/sheet'
import { earn, spendXp } from './experience'
import { record } from './narrate'
import { rollNewcomer } from './random-character'

export const XP_A_STORY_POINT = 5
export const LOCAL_KNOWLEDGE = 4
const POINTS_AT_HOME = 3

interface Telling {
  table: Table
  who: Character
  detail: string
  /** Told with the points of a home town, so nobody stays in the pool. */
  isAtHome: boolean
}

interface Story {
  name: string
  cost: number
  gives: string
  /** What the Judge is asked for, if it needs words. */
  asks?: string
  /** It stays on their sheet. */
  lasts?: boolean
  happen?(telling: Telling): Procedure
}

function takeSeat({ who, isAtHome }: Telling, friend: Character): void {
  const role = isAtHome && friend.role !== 'reserve' ? 'companion' : 'player'
  Object.assign(friend, {
    role,
    player: who.player,
    presence: 'present',
    at: who.at && { ...who.at },
  })
  friend.isMet = true
  friend.sheet.isGuest = role === 'player'
}

function* contact({ table, who, detail }: Telling): Procedure {
  const name = yield* askName()
  const notes = `${who.name}’s contact${detail && `: ${detail}`}.`
  const sheet = sheetSchema.parse({ isNamed: true, spareXp: 50, storyPoints: 0 })
  meet(table, [table.add({ name, role: 'bystander', notes, sheet })])
}

function* randomFriend(telling: Telling): Procedure {
  const friend = yield* rollNewcomer(telling.table, telling.who)
  friend.sheet.storyPoints = 0
  takeSeat(telling, friend)
}

function* returnFriend(telling: Telling): Procedure {
  const { table } = telling
  const friend = yield* pickCharacter({
    key: 'friend',
    label: 'Who comes back',
    from: table.characters('reserve', 'bystander').filter((it) => it.isMet && !it.sheet.isDead),
    none: 'There is nobody in the pool, and no contact, to bring back.',
  })
  takeSeat(telling, friend)
  record(table, 'character', friend, `${friend.name} joins the troupe for tonight.`)
}

export const STORIES: Story[] = [
  { name: 'Another story', cost: 1, gives: 'Whatever the Judge allows.', asks: 'On' },
  {
    name: 'Second Language',
    cost: 1,
    gives: 'A people’s tongue. Their Skills cover its culture.',
    asks: 'Which',
    lasts: true,
  },
  {
    name: 'Surprise Skill',
    cost: 1,
    gives: 'Buy a Skill or a Knack on the spot, with XP.',
    *happen({ table, who }: Telling): Procedure {
      yield* nested('skill', spendXp.run(table, who))
    },
  },
  {
    name: 'Respectable Contact',
    cost: 1,
    gives: 'A well-placed NPC, who does not join.',
    asks: 'Their position',
    happen: contact,
  },
  { name: 'Random Fact', cost: 1, gives: 'Pass one roll of knowledge or alchemy.', asks: 'About' },
  {
    name: 'Random Friend',
    cost: 1,
    gives: 'A rolled character, who plays tonight and then joins the pool.',
    happen: randomFriend,
  },
  {
    name: 'Return Friend',
    cost: 1,
    gives: 'A friend or a contact plays tonight, and then joins the pool.',
    happen: returnFriend,
  },
  {
    name: 'Resting Spot',
    cost: 2,
    gives: 'A safe, secret place nearby.',
    asks: 'Where',
    lasts: true,
  },
  {
    name: 'Surname',
    cost: 2,
    gives: `A home town nearby: +${LOCAL_KNOWLEDGE} to local knowledge and navigation, and ${POINTS_AT_HOME} Story Points for use there.`,
    asks: 'Home town',
    *happen({ who, detail }: Telling): Procedure {
      who.sheet.home = { town: detail || 'their home town', points: POINTS_AT_HOME }
    },
  },
]

/** Returns what that earns and leaves. */
function* spendPoints({ table, who, isAtHome }: Telling, cost: number): Procedure<string> {
  const { sheet } = who
  const home = isAtHome ? sheet.home : null
  const held = home ? home.points : sheet.storyPoints
  const left = Math.max(0, held - cost)
  if (held < cost)
    yield* objection(table, 'none-left', `${who.name} has ${count(held, 'Story Point')} left.`)
  if (table.memory.storyInterval === intervalOf(table))
    yield* objection(table, 'too-soon', 'The table has already spent one in this Interval.')
  table.memory.storyInterval = intervalOf(table)
  if (home) {
    home.points = left
    return `That leaves ${count(left, 'Story Point')} in ${home.town}.`
  }
  sheet.storyPoints = left
  earn(sheet, cost * XP_A_STORY_POINT)
  return `That earns ${cost * XP_A_STORY_POINT} XP, and leaves ${count(left, 'Story Point')}.`
}

export const storyAction: CharacterAction = {
  id: 'story-point',
  label: 'Spend a Story Point',
  group: 'Experience',
  needs: 'life',
  offer: () => undefined,
  *run(table, who) {
    const { home, stories } = who.sheet
    yield* title(`${who.name} spends a Story Point`)
    const story = yield* pick({
      key: 'kind',
      label: 'Story',
      from: STORIES,
      option: ({ name, cost, gives }) => ({
        value: name,
        label: name,
        hint: `${count(cost, 'point')}. ${gives}`,
      }),
      fallback: STORIES[0],
      laidOut: true,
    })
    const detail = story.asks
      ? yield* askText({ key: 'story', label: story.asks, fallback: '' })
      : ''
    const isAtHome =
      !!home?.points &&
      (yield* confirm({ key: 'at-home', label: `In ${home.town}, for no XP`, fallback: false }))
    const telling = { table, who, detail, isAtHome }
    const told = [story !== STORIES[0] && story.name, detail].filter(Boolean).join(': ')
    const price = yield* spendPoints(telling, story.cost)
    record(table, 'character', who, `${who.name} tells a story${told && `: ${told}`}. ${price}`)
    if (story.lasts) stories.push(told)
    if (story.happen) yield* story.happen(telling)
  },
}
