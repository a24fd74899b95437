import type { Panel } from '@shared/blocks'
import { capitalised, numeral, signed } from '@shared/words'
import { openlyKnown } from '../../core/items/gear-views'
import { tablePanel } from '../../core/view-parts'
import { GUARD, RESTRAINED, SPRINTING } from '../character/defence'
import { DEAD_AT, STANCE_EFFECTS, UNTRAINED } from '../character/numbers'
import { INTERRUPTION } from '../combat/focus'
import { MANNERS } from '../combat/manner'
import { COVER, DARKNESS } from '../combat/targeting'
import { disarmPenalty } from '../deeds/attacks'
import { SPRAY } from '../deeds/spray'
import { EXAMPLES } from '../deeds/sundry'
import { STANCES } from '../model/game'
import type { Table } from '../model/game'
import { FISTS, kit, RANGE_STEPS, SPELL_STEP, spells, wordSpell, wordWeapon } from '../model/gear'

const PACES = { standing: 'Full', kneeling: 'Half', prone: '1' }

export const reference = (table: Table): Panel[] => [
  tablePanel(
    'A turn',
    ['Action', 'How many', 'Such as'],
    [
      [
        'Standard',
        'One, with a 1-hex step unless it is a Move',
        ['Attack', 'Move', ...EXAMPLES.standard].join(', '),
      ],
      [
        'Quick',
        'One, or three without the Standard',
        ['Wait', 'Nock', 'Cock', ...EXAMPLES.quick].join(', '),
      ],
      ['Free', 'One of each', EXAMPLES.free.join(', ')],
    ],
  ),
  tablePanel(
    'Rolls (house)',
    ['Roll', 'Rule'],
    [
      [
        'Any',
        '3d6 at or under the target. 3–4 succeeds critically; 17–18, or 10 over, fails critically.',
      ],
      ['Untrained', `AGI ${signed(UNTRAINED)}`],
      [
        'Dodge, Parry',
        `Half of AGI or the melee skill, + 3. Guard ${signed(GUARD)}, All-Out Move ${signed(SPRINTING)}, restrained ${signed(RESTRAINED)}.`,
      ],
      [
        'Shooting',
        `−1 for each range step after the first, out to ${RANGE_STEPS}. Cover ${signed(COVER)}. Any attack into darkness ${signed(DARKNESS)}.`,
      ],
      ['Concentration', `INT ${signed(INTERRUPTION)} after a defence, an injury or a distraction`],
      ['Damage', `Less armour. Out at 0 HP, dead at ${numeral(DEAD_AT)}.`],
    ],
  ),
  tablePanel(
    'Attacks',
    ['Attack', 'Effect'],
    [
      ...Object.values(MANNERS).map(({ label, hint }) => [label, hint]),
      [
        'Disarm',
        `${[1, 2, 3, 4].map((reach) => signed(disarmPenalty(reach))).join(', ')} against reach 1, 2, 3, 4`,
      ],
      [
        'Shove',
        'AGI or Wrestling; 1 hex back, and 1 more for each point of CON advantage, up to 3',
      ],
      ['Charge', 'AGI or Brawling; Speed × CON damage; ends 2 hexes past the target'],
      ['Full-Auto', 'One hit, and one more for each recoil of margin; the misses make a cone'],
      ['Cone', `Damage first, then ${signed(SPRAY)} to hit each in turn; a hit uses 2 shots`],
    ],
  ),
  tablePanel(
    'Stances (house)',
    ['Stance', 'Move', 'Melee', 'Defence', 'To be shot'],
    STANCES.map((stance) => {
      const { melee, defence, shot } = STANCE_EFFECTS[stance]
      return [capitalised(stance), PACES[stance], ...[melee, defence, shot].map(signed)]
    }),
  ),
  tablePanel(
    'Weapons (house)',
    ['Weapon', 'Skill', 'Numbers', 'Shots'],
    [
      FISTS,
      ...openlyKnown(table, kit.items).flatMap(({ name, weapon }) =>
        weapon ? { name, ...weapon } : [],
      ),
    ].map((weapon) => [
      capitalised(weapon.name),
      weapon.skill,
      wordWeapon(weapon),
      String(weapon.ranged?.magazine ?? ''),
    ]),
  ),
  tablePanel(
    'Armour (house)',
    ['Armour', 'Stops', 'Move'],
    openlyKnown(table, kit.items).flatMap(({ name, armour }) =>
      armour ? [[capitalised(name), String(armour.stops), signed(armour.move)]] : [],
    ),
  ),
  tablePanel(
    `Spells (house, range step ${SPELL_STEP})`,
    ['Spell', 'Turns to charge', 'Effect'],
    table
      .content(spells)
      .all.map((spell) => [spell.name, String(spell.turns), capitalised(wordSpell(spell))]),
  ),
]
