/** Naming characters, and questions whose answers are characters. */
import type { Option, Prompt } from '@shared/actions'
import { rollCall } from '@shared/words'
import { choose } from '../../core/ask'
import type { Procedure } from '../../core/procedure'
import type { Character } from '../model/game'

const asOption = ({ id, name }: Character): Option => ({ value: id, label: name })

export const namesOf = (people: readonly Character[]): string => rollCall(people)

export const NOBODY = 'nobody'

/** One of them or none, which is the fallback unless another is given. With none to offer, it asks nothing. */
export function* oneOrNobody(
  question: Prompt & { from: Character[]; nobody?: string; fallback?: Character },
): Procedure<Character | undefined> {
  const { from, nobody = 'Nobody', fallback, ...prompt } = question
  if (from.length === 0) return undefined
  const options = [...from.map(asOption), { value: NOBODY, label: nobody }]
  const chosen = yield* choose({ ...prompt, options, fallback: fallback?.id ?? NOBODY })
  return from.find(({ id }) => id === chosen)
}
