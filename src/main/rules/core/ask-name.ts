import { LONGEST_NAME } from '@shared/characters'
import { refuse } from '@shared/refusal'
import { askText } from './ask'
import type { Procedure } from './procedure'

/** The name of a character who is about to be made. */
export function* askName(fallback?: string): Procedure<string> {
  const name = yield* askText({ key: 'name', label: 'Name', fallback })
  if (name.length > LONGEST_NAME) refuse(`A name can have at most ${LONGEST_NAME} letters.`)
  return name
}
