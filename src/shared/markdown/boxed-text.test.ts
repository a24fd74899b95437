import { expect, test } from 'vitest'
import { isBoxed, publicBoxes } from './boxed-text'
import { descendants } from './nodes'
import { parsePage } from './parse'

test.each([
  [
    '> Hams\n> hang %%MARKER%% in the **dark**.\n>\n> [[Rat|Rats]] run.',
    ['Hams hang in the dark.\nRats run.'],
  ],
  ['> [!read] MARKER\n> Hams.\n> > [!tip]\n> > MARKER', ['Hams.']],
  ['> Hams.\n> [!secret]\n> MARKER\n\n> Eels.', ['Hams.', 'Eels.']],
  ['> Hams. {{secret MARKER', ['Hams.']],
  ['> Hams %%MARKER\n> MARKER%% hang.', ['Hams hang.']],
  ['> [!secret]\n> > MARKER', ['']],
])('the players’ share of %j', (source, expected) => {
  const boxes = [...descendants(parsePage(source, 'gm'))].filter(isBoxed)
  const words = boxes.map(publicBoxes(source))
  expect(words.join()).not.toContain('MARKER')
  expect(words.slice(0, expected.length)).toEqual(expected)
})
