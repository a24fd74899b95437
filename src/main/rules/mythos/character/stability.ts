/** Stability checks: the sight of a horror, the check against Madness, and the shakes after it. */
import { numeral } from '@shared/words'
import { askNumber, askText, choose, pickCharacters } from '../../core/ask'
import { isKnown } from '../../core/audience'
import { areWalledApart } from '../../core/movement'
import type { Procedure } from '../../core/procedure'
import { present } from '../../core/table'
import { canAct, GAUGE_TOP, isInvestigator } from '../model/game'
import type { Character, Table } from '../model/game'
import { instabilityStep } from '../model/house-rules'
import { askCheck, rollChecks } from '../rolls/checks'
import { gainMadness } from './madness'

const FIRST_INSTABILITY = -2
const WORST_INSTABILITY = -6

/** Three ghouls are one horror. */
const sortOf = ({ drawnFrom, name }: Character): string => drawnFrom || name

/** The worst first. */
const horrorsHere = (table: Table): Character[] =>
  present(table)
    .filter((someone) => !isInvestigator(someone) && someone.sheet.horror > 0)
    .sort((one, other) => other.sheet.horror - one.sheet.horror)

/** The worst that is in view, and that one of these has yet to face. */
export const freshHorror = (table: Table, actors: Character[]): Character | undefined =>
  horrorsHere(table).find(
    (horror) =>
      (isKnown(horror) || table.fight?.fighters.includes(horror.id)) &&
      canAct(horror) &&
      actors.some(
        ({ id, sheet }) =>
          !sheet.seen.includes(sortOf(horror)) && !areWalledApart(table.board, id, horror.id),
      ),
  )

/** By what the players call it: "the Ghoul", "Ghoul 2" or "Josiah Pell". */
export function horrorInWords({ name, role, drawnFrom }: Character): string {
  return role === 'foe' && drawnFrom && !/^the | \d+$/i.test(name) ? `the ${name}` : name
}

const askCause = (): Procedure<string> =>
  askText({
    key: 'cause',
    label: 'What they see',
    placeholder: 'the body in the well',
    fallback: '',
  })

function* confront(table: Table, actors: Character[]): Procedure {
  const horrors = horrorsHere(table)
  const sorts = new Map(horrors.map((horror) => [sortOf(horror), horror.sheet.horror]))
  const likeliest =
    freshHorror(table, actors) ?? horrors.find(({ id }) => table.fight?.fighters.includes(id))
  const options = [...sorts].map(([value, horror]) => ({ value, label: `${value} (${horror})` }))
  const sight =
    sorts.size === 0
      ? 'none'
      : yield* choose({
          key: 'sight',
          label: 'At the sight of',
          options: [...options, { value: 'none', label: 'Something else' }],
          fallback: likeliest ? sortOf(likeliest) : 'none',
        })
  const horror =
    sorts.get(sight) ??
    (yield* askNumber({ key: 'horror', label: 'Horror', min: 0, max: GAUGE_TOP, fallback: 0 }))
  const seen = horrors.filter((each) => sortOf(each) === sight)
  const named = seen.find(isKnown) ?? seen[0]
  const cause = named ? horrorInWords(named) : horror > 0 && (yield* askCause())
  for (const actor of actors.filter(({ sheet }) => !sheet.seen.includes(sight))) {
    if (sorts.has(sight)) actor.sheet.seen.push(sight)
    gainMadness(
      table,
      actor,
      horror,
      `at the sight${cause ? ` of ${cause}` : ''}`,
      named && [named],
    )
  }
}

export const sightOf = (horror: Character): { sight: string } => ({ sight: sortOf(horror) })

/** Pass or fail, a Stability check leaves them shaken until they are calm again. */
function unsettle(table: Table, { sheet }: Character): string {
  const worsened = sheet.instability - table.houseRule(instabilityStep)
  const instability = sheet.instability === 0 ? FIRST_INSTABILITY : worsened
  sheet.instability = Math.min(sheet.instability, Math.max(WORST_INSTABILITY, instability))
  return `Instability ${numeral(sheet.instability)}`
}

export function* stabilityChecks(table: Table, actors: Character[]): Procedure {
  yield* confront(table, actors)
  const check = yield* askCheck('Stability', 'madness', 'flee')
  const paying = yield* pickCharacters({
    key: 'paying',
    label: 'Passes unrolled, for 1 Sanity',
    from: actors.filter(({ sheet }) => sheet.sanity > 0),
  })
  for (const actor of paying) {
    actor.sheet.sanity -= 1
    const text = `${actor.name} spends 1 Sanity and keeps control. ${unsettle(table, actor)}.`
    table.log({ kind: 'roll', audience: 'everyone', text, who: [actor] })
  }
  const rolling = actors.filter((actor) => !paying.includes(actor))
  const toll = (actor: Character): string => unsettle(table, actor)
  yield* rollChecks(table, rolling, { ...check, toll }, (actor, { isSuccess, degree }) => {
    if (!isSuccess) gainMadness(table, actor, degree, 'for losing control')
  })
}
