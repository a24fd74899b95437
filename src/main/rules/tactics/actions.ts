import { nonZero } from '@shared/explained'
import { refuse } from '@shared/refusal'
import type { Action, CharacterAction, Offer, TableAction } from '../core/action'
import { askNumber, pick, say, title } from '../core/ask'
import { askName } from '../core/ask-name'
import { drawIn } from '../core/draw-in'
import { areOpposed } from '../core/fight'
import { offerIf } from '../core/offer'
import { present } from '../core/table'
import { costOf, isMidMove, whyNoTime } from './budget'
import { check, isGms } from './check'
import { creatures, recruit } from './creatures'
import { timeOf } from './deed'
import type { Deed } from './deed'
import { DEEDS } from './deeds'
import { pickTrait } from './deeds/sundry'
import { flow } from './flow'
import { keepFocus } from './focus'
import { nothingSpent, stateOf } from './game'
import type { Figure, HexTable, Tactics } from './game'
import { SKILLS } from './gear'
import { injure } from './harm'
import { isOut, levelTerms } from './numbers'
import { endTurn, startTurn, turnsOf } from './order'
import { reorder } from './reorder'
import { isHolding, isUpNext, takeTurn, whyNotNow } from './turn'
import { doingFor, wait } from './wait'

function offerOf(deed: Deed, table: HexTable, actor: Figure): Offer | undefined {
  const isFighting = table.fight?.fighters.includes(actor.id)
  if ((deed.needsFight && !isFighting) || deed.suits?.(actor, table) === false) return undefined
  const time = timeOf(deed, actor)
  const isFresh = isUpNext(table, actor) || isHolding(table, actor, deed.id)
  const spent = isFresh ? nothingSpent() : stateOf(table, actor).spent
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

function actionFor(deed: Deed): CharacterAction<Tactics> {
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
      if (deed.needsFight || (isAttack && hasFoes)) yield* drawIn(table, flow, [actor])
      // Whoever starts a fight takes the first turn of it, wherever initiative puts them.
      if (wasPeace && table.fight) startTurn(table, actor)
      yield* takeTurn(table, actor, id)
      yield* deed.perform(doingFor(table, actor))
    },
  }
}

const test: CharacterAction<Tactics> = {
  id: 'test',
  label: 'Roll a skill',
  icon: 'rolling-dices',
  group: 'Other',
  offer: () => ({}),
  *run(table, actor) {
    const trait = yield* pickTrait(actor, 'Stat or skill', 'AGI', SKILLS)
    yield* title(`${actor.name} rolls ${trait}`)
    const value = yield* askNumber({
      key: 'modifier',
      label: 'Modifier',
      min: -20,
      max: 20,
      fallback: 0,
    })
    const terms = [...levelTerms(actor.sheet, trait), ...nonZero([{ source: 'Modifier', value }])]
    const { outcome, isSuccess, margin, working } = yield* check(actor, {
      key: 'test',
      label: trait,
      terms,
      usesMargin: true,
    })
    const text = `${actor.name} rolls ${trait}: ${outcome}${isSuccess ? `, by ${margin}` : ''}.`
    yield* say(text, isSuccess ? 'good' : 'bad')
    const audience = isGms(actor) ? 'gm' : 'everyone'
    table.log({ kind: 'roll', text, who: [actor], detail: working, audience })
  },
}

const hurt: CharacterAction<Tactics> = {
  id: 'hurt',
  label: 'Take damage',
  icon: 'sword-wound',
  group: 'Other',
  offer: () => ({}),
  *run(table, actor) {
    yield* title(`${actor.name} takes damage`)
    const damage = yield* askNumber({
      key: 'damage',
      label: 'Damage, before armour',
      min: 0,
      max: 999,
    })
    const { wounds } = actor.sheet
    yield* injure(table, actor, { blows: [damage], text: `${actor.name} is hurt` })
    if (actor.sheet.wounds > wounds) yield* keepFocus(table, actor)
  },
}

const distract: CharacterAction<Tactics> = {
  id: 'distract',
  label: 'Distracted',
  icon: 'distraction',
  group: 'Other',
  offer: (table, actor) => offerIf(stateOf(table, actor).focus !== null),
  *run(table, actor) {
    if (!stateOf(table, actor).focus) refuse(`${actor.name} is not concentrating.`)
    yield* title(`${actor.name} is distracted`)
    yield* keepFocus(table, actor)
  },
}

const nextTurn: TableAction<Tactics> = {
  id: 'next-turn',
  label: 'Next turn',
  instant: true,
  *run(table) {
    const acting = table.find(turnsOf(table).acting ?? '')
    if (acting) yield* title(`${acting.name}’s turn ends`)
    endTurn(table)
  },
}

const fromTemplate: TableAction<Tactics> = {
  id: 'from-template',
  label: 'New from a template',
  icon: 'swordman',
  place: 'party',
  *run(table) {
    const { templates } = creatures()
    const template = yield* pick({
      key: 'template',
      label: 'Template',
      from: templates,
      option: ({ name, sheet }) => ({
        value: name,
        label: name,
        hint: sheet.arms.map((arm) => arm.name).join(', '),
      }),
      fallback: templates[0],
      none: 'There are no templates.',
    })
    const name = yield* askName(template.name)
    const hero = recruit(table, template.name, name)
    table.log({ kind: 'character', text: `${hero.name} joins the squad.`, who: [hero] })
  },
}

export const actions: Action<Tactics>[] = [
  ...[...DEEDS, wait].map(actionFor),
  reorder,
  distract,
  test,
  hurt,
  nextTurn,
  fromTemplate,
]
