/** The campaign's classes and species, each with the buttons that edit it. */
import type { Block, ListItem } from '@shared/blocks'
import { signed } from '@shared/words'
import { xpChart } from '../character/workshop'
import type { Table } from '../model/game'
import { ALL_PROGRESSIONS, PROGRESSIONS, weightOf } from '../model/progressions'
import type { Vector } from '../model/progressions'

function shelf(title: string, noun: string, entries: { name: string; detail: string }[]): Block[] {
  const items = entries.map(({ name, detail }): ListItem => ({
    text: name,
    detail,
    buttons: [
      { label: 'Edit', call: { id: `edit-${noun}`, answers: { which: name } } },
      { label: 'Remove', call: { id: `remove-${noun}`, answers: { which: name } }, instant: true },
    ],
  }))
  return [
    { kind: 'list', title, items, empty: 'None yet.' },
    { kind: 'buttons', buttons: [{ label: `New ${noun}`, call: { id: `new-${noun}` } }] },
  ]
}

/** The entries of a vector that differ from `usual`. */
const wordVector = (
  vector: Vector,
  usual: number,
  word: (value: number, isHp: boolean) => string,
): string[] =>
  ALL_PROGRESSIONS.filter((each) => vector[each] !== usual).map(
    (each) => `${PROGRESSIONS[each].toLowerCase()} ${word(vector[each], each === 'hp')}`,
  )

export function workshop({ memory }: Table): Block[] {
  const classes = memory.classes.map(({ name, gains }) => ({
    name,
    detail: `X ${weightOf(gains)}: ${wordVector(gains, 0, (gain, isHp) => (isHp ? `d${gain}` : signed(gain))).join(', ')}`,
  }))
  const species = memory.species.map(({ name, factors, movement }) => ({
    name,
    detail: [`Moves ${movement} m`, ...wordVector(factors, 1, (factor) => `×${factor}`)].join(', '),
  }))
  return [
    ...shelf('Classes', 'class', classes),
    xpChart(memory.classes),
    ...shelf('Species', 'species', species),
  ]
}
