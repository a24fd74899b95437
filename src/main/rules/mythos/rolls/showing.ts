/** Stakes laid before the players, to be rolled for once they have seen them. */
import type { Answers } from '@shared/calls'
import { total } from '@shared/explained'
import type { Term } from '@shared/explained'
import { numeral } from '@shared/words'
import { confirm } from '../../core/ask'
import type { Procedure } from '../../core/procedure'
import { recording } from '../../core/recording'
import { present } from '../../core/table'
import { termsInWords } from '../../core/working'
import { memorySchema } from '../model/game'
import type { Character, Table, Shown } from '../model/game'

export interface Roller {
  actor: Character
  terms: Term[]
}

/** All that is fixed before the dice. */
interface Agreement {
  win: string
  lose: string
  cr?: Term[]
  rollers: Roller[]
}

export interface Showing {
  /** The action that takes it up again once the players have seen the Stakes. */
  resume: { id: string; actor: string; answers?: Answers }
  /** "Ada attacks Ghoul". */
  heading: string
  others?: Character[]
  /** Stakes that go without saying are kept behind "More". */
  plainStakes?: Pick<Agreement, 'win' | 'lose'>
}

type Settle = (outcome: NonNullable<Shown['outcome']>) => void

/**
 * Runs a negotiation, and offers to stop there and show it. Undefined if it did stop. Otherwise
 * `settle` tells the players how the roll came out, if they were waiting on it.
 */
export function* agreeOrShow<Agreed extends Agreement>(
  table: Table,
  { resume, heading, others = [], plainStakes }: Showing,
  negotiation: Procedure<Agreed>,
): Procedure<(Agreed & { settle: Settle }) | undefined> {
  const sanityBefore = new Map(present(table).map(({ id, sheet }) => [id, sheet.sanity]))
  const { result: agreed, answers } = yield* recording(negotiation)
  const { cr, rollers } = agreed
  function lay(outcome: Shown['outcome']): void {
    table.memory.shown = memorySchema.shape.shown.parse({
      call: { ...resume, answers: { ...resume.answers, ...answers } },
      heading,
      win: agreed.win || (plainStakes?.win ?? ''),
      lose: agreed.lose || (plainStakes?.lose ?? ''),
      cr: cr ? total(cr) : null,
      rollers: rollers.map(({ actor, terms }) => ({
        name: actor.name,
        bonus: total(terms),
        modifiers: termsInWords(terms),
      })),
      outcome,
    })
  }
  const settle: Settle = (outcome) => {
    const { shown } = table.memory
    if (shown?.outcome) table.memory.shown = null
    else if (shown?.call.id === resume.id && shown.call.actor === resume.actor) lay(outcome)
  }

  const label = 'Show the players before rolling'
  const tucked = plainStakes !== undefined
  if (!(yield* confirm({ key: 'show', label, fallback: false, tucked }))) {
    return { ...agreed, settle }
  }
  const actors = rollers.map(({ actor }) => actor)
  // Nothing is spent until the dice are thrown.
  for (const { id, sheet } of actors) sheet.sanity = sanityBefore.get(id) ?? sheet.sanity
  lay(null)
  const text = `${heading}: the Stakes are set${cr ? `, at CR ${numeral(total(cr))}` : ''}.`
  table.log({ kind: 'roll', audience: 'everyone', text, who: [...actors, ...others] })
  return undefined
}
