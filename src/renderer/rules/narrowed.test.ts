import { expect, test } from 'vitest'
import type { Panel } from '@shared/blocks'
import { narrowed } from './narrowed'

const [hipshot, cover] = [
  ['Hipshot', '+5', '−10'],
  ['Half hidden', '', '−10'],
]
const panels: Panel[] = [
  {
    title: 'Gunfights',
    blocks: [
      { kind: 'text', text: 'Roll under the chance.' },
      { kind: 'table', columns: ['Situation', 'First shot', 'Hit'], rows: [hipshot, cover] },
    ],
  },
]

test.each([
  ['hidden half', [cover]],
  ['first shot', [hipshot]],
  ['gunfight HIP', [hipshot]],
])('“%s” keeps the rows with those words in or over them', (query, rows) => {
  expect(narrowed(panels, query)).toMatchObject([{ blocks: [{ rows }] }])
})

test('nothing typed keeps everything, and a word that is nowhere keeps nothing', () => {
  expect(narrowed(panels, '')).toEqual(panels)
  expect(narrowed(panels, 'lasso')).toEqual([])
})
