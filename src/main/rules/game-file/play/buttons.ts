/** A button for each check, action and rest. */
import { sideOf } from '@shared/characters'
import { refuse } from '@shared/refusal'
import { capitalised, rollCall } from '@shared/words'
import type { Action, TableAction } from '../../core/action'
import { objection, pickCharacters, title } from '../../core/ask'
import { askName } from '../../core/ask-name'
import { audienceFor } from '../../core/audience'
import { admitted } from '../../core/character'
import { endOf } from '../../core/conditions/lasting'
import { canAct, isDead, living } from '../../core/incapacity'
import { nested } from '../../core/nested'
import { offerIf } from '../../core/offer'
import { pickTarget } from '../../core/pick-target'
import type { Procedure } from '../../core/procedure'
import { passTime } from '../../core/time'
import { scopeOf } from '../model/game'
import type { Character, Scope, Table } from '../model/game'
import { durationOf } from '../model/things'
import { inSentence } from './file-action'
import type { FileAction } from './file-action'
import { actionId } from './engine'
import type { Answers } from './engine'
import { noting } from './rules'
import type { Rules } from './rules'

/** Stands in where a rule concerns nobody in particular. */
export const nobody = ({ sheet, spec }: Rules): Character =>
  admitted({ name: `The ${spec.words.gm}`, role: 'bystander', sheet: sheet.parse({}) }, 'nobody')

/** Says what is done, where no roll will, and lets its time pass. */
function* begin(
  table: Table,
  { spec, label, roll, section }: FileAction,
  cast: Character[],
): Procedure {
  if (spec.takes && table.fight) yield* objection(table, 'fighting', 'A fight is under way.')
  if (!roll.dice && roll.outcomes.length === 0 && cast.length > 0) {
    const text = `${rollCall(cast)}: ${inSentence(label)}${spec.takes ? `, ${spec.takes}` : ''}.`
    table.log({ kind: 'character', text, who: cast, audience: audienceFor(...cast) })
  }
  const end = spec.takes && endOf(table, durationOf(spec.takes))
  const spent = { isResting: section === 'rests', isCaredFor: false, nightsSlept: 0 }
  if (typeof end === 'number') yield* passTime(table, end - table.now, () => spent)
}

export function* performAlone(action: FileAction, scope: Scope): Procedure {
  const { table, who } = scope
  if (action.spec.target) scope.target = yield* pickTarget(table, who, { label: 'Target' })
  const answers: Answers =
    action.roll.choices.size > 0 ? { using: yield* action.roll.choose({}) } : {}
  const name = action.titleWith(answers.using)
  yield* title(action.spec.for === 'gm' ? capitalised(name) : `${who.name}: ${name}`)
  yield* begin(table, action, action.spec.for === 'gm' ? [] : [who])
  if (!isDead(table, who) || action.spec.for === 'gm')
    yield* noting(scope, action.perform(scope, answers))
}

function* performTogether(table: Table, action: FileAction): Procedure {
  const { spec, roll, section } = action
  const side = living(table).filter((who) => sideOf(who) === spec.for)
  const usual = side.filter(
    (who) =>
      (spec.evenIfDown || section === 'rests' || canAct(table, who)) &&
      action.isOffered.get(scopeOf(table, who)),
  )
  if (side.length === 0)
    refuse(
      spec.for === 'foes' ? 'There are no foes here.' : 'None of the players’ characters is here.',
    )
  const cast = yield* pickCharacters({ key: 'who', label: 'Who', from: side, fallback: usual })
  const answers: Answers = roll.choices.size > 0 ? { using: yield* roll.choose({}) } : {}
  yield* begin(table, action, cast)
  for (const who of cast.filter((each) => !isDead(table, each))) {
    const scope = scopeOf(table, who)
    yield* nested(who.id, noting(scope, action.perform(scope, answers)))
  }
}

function* create(rules: Rules, table: Table, action: FileAction): Procedure {
  const who = table.add({ name: yield* askName(), role: 'player', sheet: rules.sheet.parse({}) })
  yield* title(`Create ${who.name}`)
  const start = new Map<string, string>()
  yield* action.perform({ ...scopeOf(table, who), start })
  const values = [...start]
    .flatMap(([label, value]) => (value ? `${label} ${value}` : []))
    .join(', ')
  table.log({
    kind: 'character',
    audience: 'everyone',
    text: `${who.name} joins the ${rules.spec.words.party}${values && `: ${values}`}.`,
    who: [who],
  })
}

const ICONS = { checks: 'rolling-dices', actions: 'hand', rests: 'campfire' }

export function buttonAction(rules: Rules, action: FileAction): Action<Table> {
  const { spec, label, section, key } = action
  const named = { id: actionId(key), label, icon: spec.icon ?? ICONS[section] }
  if (spec.for === 'one') {
    return {
      ...named,
      group: capitalised(section),
      needs: spec.evenIfDown ? 'life' : 'ability',
      offer: (table, who) => offerIf(Boolean(action.isOffered.get(scopeOf(table, who)))),
      run: (table: Table, who: Character) => performAlone(action, scopeOf(table, who)),
    }
  }
  const runs: Record<typeof spec.for, TableAction<Table>['run']> = {
    gm: (table) => performAlone(action, scopeOf(table, nobody(rules))),
    new: (table) => create(rules, table, action),
    party: (table) => performTogether(table, action),
    foes: (table) => performTogether(table, action),
  }
  const place = spec.when === false ? undefined : spec.for === 'new' ? 'party' : 'table'
  return { ...named, place, isForm: spec.for === 'new', run: runs[spec.for] }
}
