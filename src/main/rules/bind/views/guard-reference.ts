import type { Panel } from '@shared/blocks'
import { capitalised, listed, signed } from '@shared/words'
import { tableBlock, textBlock } from '../../core/view-parts'
import { concepts } from '../character/random-character'
import { STORIES, XP_A_STORY_POINT } from '../character/stories'
import { missionTable } from '../guard/mission-table'
import { STORES } from '../guard/service'
import { ADVANTAGES, BRIBES } from '../guard/trial'
import { JESTERS_CYCLES, MISTRIALS, PUNISHMENTS } from '../guard/verdicts'
import { codes } from '../model/codes'
import { RANKS } from '../model/ranks'

const codesAndStories = (): Panel => ({
  title: 'Codes and Stories',
  blocks: [
    textBlock(
      'Each deed is 1 XP, once a session. So is spending 1 sp on the cause, then 5 sp, then as many sp as their total XP. A Wanderer has one such award.',
    ),
    tableBlock(
      ['Code', 'Deeds', 'Cause'],
      codes().map((it) => [it.name, it.deeds.join(' · '), it.cause]),
    ),
    textBlock(
      `One Story an Interval, for the whole table. Each point spent earns ${XP_A_STORY_POINT} XP.`,
    ),
    tableBlock(
      ['Story', 'Points', 'Gives'],
      STORIES.slice(1).map((it) => [it.name, it.cost, it.gives]),
    ),
  ],
})

const kits = (): Panel => ({
  title: 'Starting kit',
  blocks: [
    tableBlock(
      ['Concept', 'Has'],
      concepts().map(({ name, gear, purse }) => {
        const coins =
          purse && `${purse.dice}${purse.times > 1 ? ` × ${purse.times}` : ''} ${purse.coin}`
        return [name, [gear, coins].filter(Boolean).join(', ') || 'nothing']
      }),
    ),
    textBlock(
      `All have a black tabard, and may ask the jotter for one thing: Charisma + Empathy, TN 7. A tie gets the next of ${listed(STORES)}.`,
    ),
  ],
})

function missions(): Panel {
  const { rows, complications } = missionTable()
  return {
    title: 'Ranks and missions',
    blocks: [
      tableBlock(
        ['Rank', 'Earned by', 'Mission die'],
        RANKS.map((it) => [it.name, it.earnedBy, it.missionDie]),
      ),
      textBlock(
        'The leader’s mission die gives the row, 1D6 the task, and the mission die again the complication. Row 10 is a day off. Success promotes the lowest rank, or two if well done. The temple takes half of each body sold. The highest rank leads. Fodder and Diggers need a pass to enter a settlement, and a Digger must clear their debt to rise.',
      ),
      tableBlock(
        ['Row', 'From', 'Tasks 1 to 6'],
        rows.map(({ giver, terms, tasks }, place) => [
          place + 1,
          `${giver}. ${terms}`,
          tasks.map(({ text }) => text).join(' · '),
        ]),
      ),
      tableBlock(
        ['Roll', 'Complication'],
        complications.map((text, place) => [place + 1, text]),
      ),
    ],
  }
}

const justice = (): Panel => ({
  title: 'The Pit of Justice',
  blocks: [
    textBlock(
      'Resisted Charisma + Empathy, with +1 for the accuser. The loser is punished, except for an accuser who is high in a guild. A tie is a mistrial.',
    ),
    tableBlock(
      ['For either side', 'Bonus'],
      ADVANTAGES.map(({ source, value }) => [source, signed(value)]),
    ),
    tableBlock(
      ['1D6', 'Punishment', 'Mistrial'],
      PUNISHMENTS.map((text, place) => [place + 1, capitalised(text), MISTRIALS[place] ?? '']),
    ),
    textBlock(
      `A fine grows by 10% a day, and past 2,500 sp means jail. In ${listed(JESTERS_CYCLES)} they are made the jester instead. Bribes: ${BRIBES.slice(
        1,
      )
        .map(({ label }) => label.toLowerCase())
        .join('; ')}.`,
    ),
  ],
})

export const guardReference = (): Panel[] => [codesAndStories(), kits(), missions(), justice()]
