import type { Panel } from '@shared/blocks'
import { capitalised, listed, signed } from '@shared/words'
import { tableBlock, textBlock } from '../../core/view-parts'
import { CREEPING } from '../places/city-actions'
import { CITY_DWELLERS } from '../places/lost-city'
import { DWELLERS, regionTables } from '../places/region-tables'
import { HIDING_PLACES, PRIZES } from '../places/treasure'
import { tables } from '../road/encounters'

/** Without the marks that only a page needs. */
const plain = (text = ''): string =>
  text.replace(/\[\[(?:[^|\]]*\|)?|\]\]|[{}]/g, '').replace('*', ' × ')

const arriving = (): Panel => ({
  title: 'Arriving somewhere',
  blocks: [
    textBlock(
      'In hard times a broch lacks two dice’s worth. In town, add 2 after dark. A lonely tavern has one keeper a cycle, 2D6 Diggers, and the faces of 3D6 for dishes and for guests.',
    ),
    ...tables()
      .filter(({ name }) => /^(A broch|At a|Town|Tavern) /.test(name))
      .map(({ name, dice, rows }) =>
        tableBlock(
          [dice, name],
          rows.map(({ from, text }) => [from, plain(text)]),
        ),
      ),
  ],
})

function region(): Panel {
  const { baileys, dwarves, elves, gnolls, towns, lairs } = regionTables()
  return {
    title: 'Making a region',
    blocks: [
      textBlock(
        `Ten points form a pentagram, 1 to 5 outside. Each is 1D6 + its number: ${DWELLERS.map((kind, place) => `${place + 2} ${kind}`).join(', ')}. Humans have 1D6 brochs, two baileys for each, and a town from three brochs up.`,
      ),
      textBlock(
        'Inner points are 10 miles apart, outer ones 25, and inner from outer 15. Dragons and dwarves have mountains, which join in one range and send a river to each neighbour. Two rivers are wide, three a canyon and four a loch. The highest dry point has a bog, and dry outer points have hills. Roads join the humans, and dwarves who live next to them. Gnomes have a warren of 1D6 × 20, and another for each neighbour with gnomes, gnolls, a mountain or a loch.',
      ),
      tableBlock(
        ['Pairs of 3D6', 'Bailey', 'Dwarves', 'Elves', 'Gnolls'],
        baileys.map((_, place) => [
          place + 2,
          ...[baileys, dwarves, elves, gnolls].map((it) => plain(it[place]?.text)),
        ]),
      ),
      tableBlock(
        ['1D6 + baileys', 'Town, three times'],
        towns.map(({ text }, place) => [place + 7, text]),
      ),
      tableBlock(
        ['Lair', 'Faces of 3D6'],
        Object.entries(lairs).map(([kind, { features }]) => [
          capitalised(kind),
          plain(features.join(' · ')),
        ]),
      ),
    ],
  }
}

const lostCities = (): Panel => ({
  title: 'Lost cities and loot',
  blocks: [
    textBlock(
      `To find one from legend is Intelligence + Survival, TN 14. It holds the faces of 3D6 in dwellers, and has the faces of 4D6 in towers. To creep is Dexterity + Stealth, TN 8: ${CREEPING.map(({ source, value }) => `${source.toLowerCase()} ${signed(value)}`).join(', ')}. Each failure brings the next dwellers, as does every 1D6 rounds of a fight. To search takes an Interval and Intelligence + Vigilance, TN 12. A view from a tower or the wall gives +2, but draws the undead or the highest dweller. To escape is Speed + Stealth against Speed + Vigilance.`,
    ),
    tableBlock(
      ['1D6', 'Dwellers', 'Hidden', 'First prize', 'Second'],
      CITY_DWELLERS.map(({ text, dice = 'two a tower:' }, place) => [
        place + 1,
        text.replace('#', dice),
        HIDING_PLACES[place] ?? '',
        ...(PRIZES[place] ?? []).map((finds) => listed(finds)),
      ]),
    ),
    textBlock(
      'Silver is 3D6 sp, and gold 3D6−2 gp. A jewel is worth 3D6 sp, and a fine one 1D6+2 gp.',
    ),
  ],
})

export const placeReference = (): Panel[] => [arriving(), region(), lostCities()]
