import { needsActor, offerTo, runBy } from '@main/rules/core/action'
import type { Action, CharacterAction, Made, Offer, TableAction } from '@main/rules/core/action'
import { pickCharacter, title } from '@main/rules/core/ask'
import type { Character } from '@main/rules/core/character'
import { canAct, isDead } from '@main/rules/core/incapacity'
import { isAt, whereIs } from '@main/rules/core/location'
import type { Procedure } from '@main/rules/core/procedure'
import { party, present } from '@main/rules/core/table'
import type { Table } from '@main/rules/core/table'
import { heeding } from '@main/rules/core/typed-answers'
import type { ActionCall, Button } from '@shared/calls'
import { sideOf } from '@shared/characters'
import { ref } from '@shared/ref'
import { refuse } from '@shared/refusal'
import { rollCall } from '@shared/words'
import type { CampaignTable } from './campaign-table'
import { asOneEntry } from './one-entry'
import { askGroup, together } from './together'

export function buttonFor(action: Action, actor?: string, offer?: Offer): Button {
  const { id, label, icon, key, instant } = action
  return { label, icon, key, instant, call: { id, actor }, ...offer }
}

export const buttonsAt = ({ drafts }: CampaignTable, place: TableAction['place']): Button[] =>
  drafts.registry.actions
    .filter((action) => !needsActor(action) && action.place === place)
    .map((action) => buttonFor(action))

/** Those who are offered an action; or everyone, for one that only another button starts. */
function ableTo(table: Table, action: CharacterAction): Character[] {
  const everyone = present(table)
  const offered = everyone.filter((who) => offerTo(table, action, who))
  return offered.length > 0 ? offered : everyone
}

export function* runAction(
  table: Table & { label?: string },
  action: Action,
  call: ActionCall,
): Procedure<Made> {
  table.label = action.label
  if (!needsActor(action)) return yield* action.run(table, call)
  const who = call.actor
    ? table.character(call.actor)
    : yield* pickCharacter({ key: 'actor', label: 'Who', from: ableTo(table, action) })
  table.label = `${who.name}: ${action.label}`
  return yield* runBy(table, action, who)
}

function* runForGroup(table: CampaignTable, action: Action, call: ActionCall): Procedure<Made> {
  if (!needsActor(action) && action.takesGroup) return yield* runAction(table, action, call)
  const { group = [], ...alone } = call
  const needsAbility = needsActor(action) && (action.needs ?? 'ability') === 'ability'
  const isMeant = (who: Character): boolean =>
    (!needsAbility || canAct(table, who)) &&
    !(needsActor(action) && action.isEarned && !offerTo(table, action, who))
  const people = yield* askGroup(table, group, isMeant)
  yield* title(`${rollCall(people)}: ${action.label}`)
  const run = (who: Character): Procedure<Made> =>
    runAction(table, action, { ...alone, actor: who.id })
  yield* together(table, people, run, call.answers)
}

/** Between fights, play turns to whichever part of the party acts, or is being looked at. */
export function turnTo(table: CampaignTable, call: Omit<ActionCall, 'id'>): void {
  const { actor = call.group?.[0], lookingAt } = call
  if (lookingAt) table.inView = ref('scene', lookingAt)
  if (table.fight) return
  const who = actor ? table.find(actor) : undefined
  const members = party(table).filter((who) => who.presence === 'present' && !isDead(table, who))
  if (who && sideOf(who) === 'party' && members.includes(who))
    table.here = whereIs(who) ?? table.here
  else if (members.length === 0 || members.some((each) => isAt(each, table.inView)))
    table.here = table.inView
}

export function procedureFor(table: CampaignTable, call: ActionCall): Procedure<Made> {
  const action = table.drafts.registry.actions.find(({ id }) => id === call.id)
  if (!action) refuse(`${table.ruleset.name} has no action called “${call.id}”.`)
  turnTo(table, call)
  table.onMap = call.onMap
  return heeding(table, call, (heeded) =>
    call.group
      ? asOneEntry(table, runForGroup(table, action, heeded))
      : runAction(table, action, heeded),
  )
}
