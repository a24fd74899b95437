import { expect, test } from 'vitest'
import { characterWithLocation } from './format-1-locations'

function whereAre(sceneId: string | null) {
  const tokens = [
    ['ghoul', 'crypt'],
    ['ghoul', 'wood'],
    ['wolf', 'wood'],
    ['pib', 'wood'],
  ]
  const old = {
    stage: [{ sceneId }],
    road: [
      {
        others: [{ id: 'scouts' }],
        wayfarers: { pib: { groupId: 'scouts' }, marl: { groupId: 'gone' } },
      },
    ],
    fight: [{ current: { fighters: ['marl', 'ghoul'] } }],
    token: tokens.map(([characterId, sceneId]) => ({ characterId, sceneId })),
  }
  const cast = { marl: 'player', pib: 'player', ghoul: 'foe', wolf: 'foe', ferryman: 'bystander' }
  return Object.entries(cast).map(([id, role]) => {
    const { at } = characterWithLocation({ id, role }, {
      stored: (kind) => old[kind],
    } as never) as never
    return `${id} ${at.id}`
  })
}

test('format 1’s characters are where their tokens, their groups and their fight were', () => {
  expect(whereAre('crypt')).toEqual([
    'marl crypt',
    'pib scouts',
    'ghoul crypt',
    'wolf wood',
    'ferryman crypt',
  ])
  expect(whereAre(null)).toEqual([
    'marl first',
    'pib scouts',
    'ghoul first',
    'wolf wood',
    'ferryman first',
  ])
})
