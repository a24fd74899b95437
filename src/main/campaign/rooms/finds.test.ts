import { expect, test } from 'vitest'
import { findLinker } from './finds'
import { mentionsIn } from './mentions'

const link = findLinker(['torch', 'bow', 'healing draught'])

test.each([
  ['3 [[Goblin]] dice over 30 gp and 2 healing draughts.', ['3 Goblin', '2 healing draught']],
  ['A bow lies on the tomb. A drawer holds 1d4 torches.', ['1 bow', '1d4 torch']],
  ['A [[Goblin]] with a bow. The chief carries two torches.', ['1 Goblin']],
  ['> Cold. Two torches gutter.', []],
])('%j holds %j', (page, expected) =>
  expect(mentionsIn(link(page)).map(({ amount, name }) => `${amount} ${name}`)).toEqual(expected),
)
