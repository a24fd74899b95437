import type { Action, CharacterAction, Offer, TableAction } from '../core/action'
import { pick, title } from '../core/ask'
import { askName } from '../core/ask-name'
import { conditionActions } from '../core/conditions/actions'
import { drawIn } from '../core/draw-in'
import { areOpposed } from '../core/fight'
import { gearActions } from '../core/items/actions'
import { answering } from '../core/play'
import { present } from '../core/table'
import { creatures, recruit } from './character/creatures'
import { wear } from './character/gear'
import { armsOf, isOut } from './character/numbers'
import { costOf, isMidMove, whyNoTime } from './combat/budget'
import { timeOf } from './combat/deed'
import type { Deed } from './combat/deed'
import { endTurn, startTurn, turnsOf } from './combat/order'
import { DEEDS } from './deeds'
import type { Character, Table } from './model/game'
import { flow } from './turns/flow'
import { incidents } from './turns/incidents'
import { reorder } from './turns/reorder'
import { spentBefore, takeTurn, whyNotNow } from './turns/turn'
import { doingFor, wait } from './turns/wait'

function offerOf(deed: Deed, table: Table, actor: Character): Offer | undefined {
  const isFighting = table.fight?.fighters.includes(actor.id)
  if ((deed.needsFight && !isFighting) || deed.suits?.(actor, table) === false) return undefined
  const time = timeOf(deed, actor)
  const spent = spentBefore(table, actor, deed.id)
  const isCovered = deed.canFinishMove && isMidMove(spent)
  const cost = costOf(spent, time)
  return {
    // Standard is the rule, so only the exceptions are marked.
    cost: isFighting && time !== 'standard' && !deed.label.startsWith(cost) ? cost : undefined,
    whyNot:
      whyNotNow(table, actor, deed.id) ??
      (isCovered ? undefined : whyNoTime(spent, time, deed.label)) ??
      deed.whyNot?.(actor, table),
  }
}

function actionFor(deed: Deed): CharacterAction<Table> {
  const { id, label, icon, key, group, instant } = deed
  const isAttack = group === 'Attack'
  return {
    id,
    label,
    icon,
    key,
    group,
    instant,
    isAttack,
    offer: (table, actor) => offerOf(deed, table, actor),
    *run(table, actor) {
      const wasPeace = !table.fight
      const hasFoes = present(table).some((other) => areOpposed(actor, other) && !isOut(other))
      const { isHostile = isAttack, answers = {} } =
        wasPeace && deed.foretell ? yield* deed.foretell(table, actor) : {}
      if (deed.needsFight || (isHostile && hasFoes)) yield* drawIn(table, flow, [actor])
      // Whoever starts a fight takes the first turn of it, wherever initiative puts them.
      if (wasPeace && table.fight) startTurn(table, actor)
      yield* takeTurn(table, actor, id)
      yield* answering(answers, deed.perform(doingFor(table, actor)))
    },
  }
}

const nextTurn: TableAction<Table> = {
  id: 'next-turn',
  label: 'Next turn',
  instant: true,
  *run(table) {
    const acting = table.find(turnsOf(table).acting ?? '')
    if (acting) yield* title(`${acting.name}’s turn ends`)
    yield* endTurn(table)
  },
}

const fromTemplate: TableAction<Table> = {
  id: 'from-template',
  label: 'New from a template',
  icon: 'swordman',
  place: 'party',
  isForm: true,
  *run(table) {
    const heroName = yield* askName()
    const { templates } = creatures()
    const taken = table.characters('player').map(({ drawnFrom }) => drawnFrom)
    const template = yield* pick({
      key: 'template',
      label: 'Template',
      from: templates,
      option: ({ name, sheet }) => ({
        value: name,
        label: name,
        hint: armsOf(sheet)
          .map((arm) => arm.name)
          .join(', '),
      }),
      fallback: templates.find(({ name }) => !taken.includes(name)) ?? templates[0],
      none: 'There are no templates.',
    })
    const hero = recruit(table, template.name, heroName)
    table.log({
      kind: 'character',
      audience: 'everyone',
      text: `${hero.name} joins the squad.`,
      who: [hero],
    })
  },
}

export const actions: Action<Table>[] = [
  ...[...DEEDS, wait].map(actionFor),
  ...gearActions('Keep the books', [wear]),
  ...conditionActions('Keep the books'),
  reorder,
  ...incidents,
  nextTurn,
  fromTemplate,
]
