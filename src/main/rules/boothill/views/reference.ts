import type { Block, Panel } from '@shared/blocks'
import { capitalised, numeral, signed } from '@shared/words'
import { openlyKnown } from '../../core/items/gear-views'
import { tableBlock, textBlock } from '../../core/view-parts'
import { DIFFICULTIES } from '../character/feats'
import { woundAt } from '../character/wounds'
import { CIRCUMSTANCES, RANGE_MODIFIERS } from '../combat/aim'
import { DRAWN, GUN_ARM, STANCES } from '../combat/gunplay'
import { RANGES } from '../model/game'
import type { Table } from '../model/game'
import { outfitting } from '../model/goods'
import { featPerStrength, poundsPerStrength } from '../model/house-rules'
import { abilities, brawling, locations, lookUp, paces } from '../model/tables'
import type { Blow, Ladder } from '../model/tables'

const modifier = (value: number): string => (value === 0 ? '' : signed(value))

/** "5–9", for a row whose highest roll is `upTo`. */
function span(before: number | undefined, upTo: number | undefined): string {
  if (before === undefined) return `Up to ${upTo}`
  if (upTo === undefined) return `${before + 1}+`
  return before + 1 === upTo ? `${upTo}` : `${before + 1}–${upTo}`
}

const blows = (title: string, rows: Blow[]): Block =>
  tableBlock(
    ['2d10', 'Result', 'Damage', 'Foe’s next roll'],
    rows.map(({ upTo, name, damage, taken, ownNext, foeNext, holds }, place) => [
      span(rows[place - 1]?.upTo, upTo),
      `${capitalised(name)}${holds ? ' (hold)' : ''}`,
      taken > 0 ? `takes ${taken}` : `${damage || ''}`,
      ownNext < 0 ? `own ${signed(ownNext)}` : modifier(foeNext),
    ]),
    title,
  )

/** A row for each rung of the first ladder, and a column for what each ladder gives there. */
function ladders(score: string, columns: Record<string, Ladder>, worded = signed): Block {
  const all = Object.values(columns)
  const tops = (all[0] ?? []).map(([upTo]) => upTo)
  const rows = tops.map((upTo, place) => [
    span(tops[place - 1], upTo),
    ...all.map((rungs) => worded(lookUp(rungs, upTo))),
  ])
  return tableBlock([score, ...Object.keys(columns)], rows)
}

function abilitiesPanel(): Panel {
  const { speed, accuracy, braverySpeed, braveryAccuracy, experienceAccuracy } = abilities()
  return {
    title: 'Abilities',
    blocks: [
      ladders('Speed', { 'First shot': speed }),
      ladders('Gun or throwing', { Hit: accuracy }),
      ladders('Bravery', { 'First shot': braverySpeed, Hit: braveryAccuracy }),
      ladders('Gunfights', { Hit: experienceAccuracy }),
      textBlock('More than 11 gunfights count as 11.'),
    ],
  }
}

function gunfightPanel(): Panel {
  const situations = [
    ...RANGES.map((range) => [`${capitalised(range)} range`, '', signed(RANGE_MODIFIERS[range])]),
    ...STANCES.map(({ name, firstShot, hit }) => [name, modifier(firstShot), modifier(hit)]),
    ...CIRCUMSTANCES.filter((each) => !('firstShot' in each)).map(({ name, hit }) => [
      name,
      '',
      modifier(hit),
    ]),
    ['Aimed at last turn', signed(DRAWN.aimed), ''],
    ['Fired at last turn', signed(DRAWN.fired), ''],
    ['Each shot after the first', '', '−10'],
    ['Hurt', '−5', '−5'],
    ['Half of strength lost', '−20', '−20'],
    ['Gun arm, light or serious', '', `${signed(GUN_ARM.light)} or ${signed(GUN_ARM.serious)}`],
  ]
  return {
    title: 'Gunfights',
    blocks: [
      textBlock(
        'Move in rising d100 order, fire in falling order of first shot, then brawl for two rounds. A d100 at or under the hit chance hits; 00 and 0 are 100.',
      ),
      tableBlock(['Situation', 'First shot', 'Hit'], situations),
      tableBlock(
        ['Pace', 'Spaces', 'First shot', 'Shooter', 'Target'],
        paces().map(({ name, isMounted, spaces, firstShot, shooter, target }) => [
          `${capitalised(name)}${isMounted ? ' (horse)' : ''}`,
          `${spaces}`,
          ...[firstShot, shooter, target].map(modifier),
        ]),
      ),
    ],
  }
}

function woundsPanel(): Panel {
  const rows = locations().map((location, place, all) => {
    const { name, upTo, lightTo, seriousTo } = location
    const lost = (severity: 'light' | 'serious'): number => woundAt(location, severity, 0).reduction
    return [
      span(all[place - 1]?.upTo, upTo),
      capitalised(name),
      `to ${lightTo} (${lost('light')})`,
      `to ${seriousTo} (${lost('serious')})`,
      seriousTo < 100 ? `${seriousTo + 1}+` : '',
    ]
  })
  return {
    title: 'Wounds',
    blocks: [
      tableBlock(['d100', 'Location', 'Light', 'Serious', 'Mortal'], rows),
      textBlock(
        'Brackets give the strength lost. Each wound heals 1 a week, and stops hampering its limb once more than half healed. Brawl damage heals 1 for each hour of rest.',
      ),
    ],
  }
}

export function reference(table: Table): Panel[] {
  const pounds = table.houseRule(poundsPerStrength)
  const feats = Object.entries(DIFFICULTIES).map(([name, value]) => `${name} ${signed(value)}`)
  const listed = openlyKnown(table, outfitting.items).flatMap(({ name, weapon }) =>
    weapon ? { name, ...weapon } : [],
  )
  const weapons = listed.map(({ name, ranges, shots, reloads, holds, speed }) => [
    capitalised(name),
    ranges.join('/'),
    ...[shots, reloads, holds].map(String),
    signed(speed),
  ])
  return [
    gunfightPanel(),
    woundsPanel(),
    {
      title: 'Weapons',
      blocks: [tableBlock(['Weapon', 'Ranges', 'Shots', 'Reloads', 'Holds', 'Speed'], weapons)],
    },
    {
      title: 'Brawling',
      blocks: [
        blows('Punch', brawling().punch),
        blows('Grapple', brawling().grapple),
        textBlock(
          'Add STB to damage. A hold is broken by grappling 3 or less, or 15 to 16. A Kick (−1) does STB + 2 and a Groin Strike (−3) STB + 4, on 10 or more. A Throw, from a hold, or a Pin, on a prone foe, needs 11 with the difference in STB.',
        ),
      ],
    },
    abilitiesPanel(),
    {
      title: 'Strength',
      blocks: [
        ladders('Score', { 'Base strength': abilities().strength }, numeral),
        textBlock(
          `STB is current strength ÷ 10, rounded down. Each point carries ${pounds} lb freely, or ${2 * pounds} lb at half speed. A feat is ${table.houseRule(featPerStrength)}% a point: ${feats.join(', ')}.`,
        ),
      ],
    },
  ]
}
