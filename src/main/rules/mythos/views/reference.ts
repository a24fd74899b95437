import type { Panel } from '@shared/blocks'
import { capitalised, numeral, percent, signed } from '@shared/words'
import { derivedText } from '../../core/content'
import { openlyKnown } from '../../core/items/gear-views'
import { tableBlock, textBlock } from '../../core/view-parts'
import { damageAt, WOUNDS } from '../character/harm'
import { HALF_STEP_COST, RECOVERY_COST } from '../character/sanity'
import type { Table } from '../model/game'
import { crPerTilt, nightlySanity } from '../model/house-rules'
import { tables } from '../model/tables'
import { things } from '../model/things'
import { chanceToBeat } from '../rolls/roll'

const BONUSES = [0, 3, 5, 8]
const DEGREES = [1, 2, 3, 4, 5]

export function reference(table: Table): Panel[] {
  const { difficulties, circumstances } = tables()
  const known = openlyKnown(table, things.items)
  const weapons = known.flatMap(({ name, weapon }) => (weapon ? { name, ...weapon } : []))
  const equipment = known
    .map((item) => [
      capitalised(item.name),
      item.weapon ? '' : derivedText(things.statsOf({ ...item, price: 0 })),
    ])
    .filter(([, effect]) => effect)
  return [
    {
      title: 'The roll',
      blocks: [
        textBlock(
          'Beat the CR on 2d10; a tie fails. The player adds one positive modifier, and the Moderator one negative. Every 2 points past the first are one more degree, up to 5.',
        ),
        tableBlock(
          ['Task', 'CR', ...BONUSES.map((bonus) => `+${bonus}`)],
          difficulties.map(({ name, cr }) => [
            name,
            `${cr}`,
            ...BONUSES.map((bonus) => percent(chanceToBeat(cr, bonus))),
          ]),
        ),
        textBlock(
          `Gain and risk are each modest, serious or decisive. The CR rises by ${table.houseRule(crPerTilt)} for each level that gain exceeds risk.`,
        ),
      ],
    },
    {
      title: 'Penalties and equipment',
      blocks: [
        tableBlock(
          ['Circumstance', 'Modifier'],
          circumstances.map(({ name, value }) => [name, signed(value)]),
        ),
        tableBlock(['Equipment', 'Effect'], equipment),
      ],
    },
    {
      title: 'Harm',
      blocks: [
        tableBlock(
          ['Weapon', 'Harm', 'Damage by degree'],
          [{ name: 'fists', harm: -1 }, ...weapons].map(({ name, harm }) => [
            capitalised(name),
            signed(harm),
            DEGREES.map((degree) => damageAt(degree + harm)).join(' / '),
          ]),
        ),
        tableBlock(
          ['Damage taken', 'Wound', 'Modifier'],
          WOUNDS.map(({ name, value, from }) => [`${from} or more`, name, numeral(value)]),
        ),
        textBlock(
          'Taking 8 at once calls a check against fainting. At 20 an Investigator is dying, unless Medicine beats CR 16 before the scene ends. A week of care heals 2 Damage, and 1 from each wound.',
        ),
      ],
    },
    {
      title: 'Madness and Sanity',
      blocks: [
        textBlock(
          'The first sight of a horror adds its Horror to Madness, then calls a Stability check with Madness as the CR. A failure acts on the impulse and adds its degree. Pass or fail, Instability starts at −2 and worsens to −6.',
        ),
        tableBlock(
          ['Sanity', 'Buys'],
          [
            ['1', 'A Stability check passed unrolled, +1 on a modifier in use, or a Trait'],
            [`${RECOVERY_COST}`, 'At the end of the night, 1 Damage or Madness removed'],
            [`${HALF_STEP_COST}`, 'At the end of the night, half a step in a Skill'],
          ],
        ),
        textBlock(`Each Investigator starts a game night with ${table.houseRule(nightlySanity)}.`),
      ],
    },
  ]
}
