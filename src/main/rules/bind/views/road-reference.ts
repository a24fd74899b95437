import type { Panel } from '@shared/blocks'
import { capitalised, listed } from '@shared/words'
import { tableBlock, textBlock } from '../../core/view-parts'
import { almanac } from '../model/seasons'
import type { Condition } from '../model/seasons'
import { tables } from '../road/encounters'
import { epForMiles, SLEEPLESS_EP } from '../road/exhaustion'
import { MANA } from '../road/mana'
import { light, ROAD_PACE } from '../road/stride'

function marchTable(intervals: number, title: string) {
  const free = intervals * ROAD_PACE
  const extras = Array.from({ length: 21 - free }, (_, extra) => extra)
  const row = (name: string, isHuman: boolean) => [
    name,
    ...extras.map((extra) => epForMiles(extra, isHuman)),
  ]
  return tableBlock(
    ['Miles', ...extras.map((extra) => `${free + extra}`)],
    [row('EP', false), row('Human', true)],
    title,
  )
}

const effectsOf = (condition: Condition): string[] =>
  [
    condition.milesLost > 0 && `−${condition.milesLost} mile`,
    condition.halvesPace && 'half pace',
    condition.blocksWay && 'no travel for an Interval',
    condition.isDark && 'dark',
    condition.exposure > 0 &&
      `${condition.exposure} EP if exposed${condition.isHeat ? ' (2 in armour)' : ''}`,
    condition.mana !== MANA.outdoors && `${condition.mana} MP`,
    condition.sphere && `${capitalised(condition.sphere)} +1`,
  ].flatMap((effect) => effect || [])

export const roadReference = (): Panel[] => [
  {
    title: 'Travel and rest',
    blocks: [
      marchTable(2, 'Morning and afternoon'),
      marchTable(3, 'With the evening'),
      tableBlock(
        ['When', 'Rule'],
        [
          ['Off the road, or foraging', '−1 mile each'],
          ['In the dark', `${light.neededBy(5)} torches for every five travellers; none in Sylfs`],
          ['A resting Interval', '−1 EP, and one 1D6 of FP for all who rest'],
          ['Mana', listed(Object.entries(MANA).map(([where, mp]) => `${mp} ${where}`))],
          ['No ration by night', '−1 HP'],
          ['No sleep, or the vigil', `${SLEEPLESS_EP} EP; watchers share them out`],
          ['A week of Downtime', 'Heal half of current HP, and all FP and MP'],
        ],
      ),
    ],
  },
  {
    title: 'Cycles and weather',
    blocks: [
      tableBlock(
        ['Cycle', 'Temperature', 'Eclipse'],
        almanac().cycles.map(({ name, temperature, eclipse }) => [
          name,
          temperature,
          eclipse ? `day ${eclipse.day}` : 'none',
        ]),
      ),
      tableBlock(
        ['Weather', 'Each Interval'],
        [...almanac().weathers, ...almanac().omens]
          .map((condition) => [condition.label, effectsOf(condition).join(', ')])
          .filter(([, effects]) => effects),
      ),
    ],
  },
  {
    title: 'Encounters',
    blocks: [
      textBlock(
        'Roll four dice, a to d. The weather is c + d. Traders come if a is within the Civilization Rating.',
      ),
      tableBlock(
        ['Cycle', 'Days', 'Row'],
        [
          ['Frigid', 'a', 'b'],
          ['Mild', 'Lowest of a, b', 'b + c'],
          ['Warm', 'Lowest of a, b, c', 'b + c + d'],
          ['Scorching', 'Lowest of all', 'Highest three'],
        ],
      ),
      ...tables()
        .slice(0, 2)
        .map(({ name, rows }) =>
          tableBlock(
            ['Row', name],
            rows.map((row) => [row.from, row.text]),
          ),
        ),
    ],
  },
]
