/** The buttons that every game file gets for a fight. */
import { count } from '@shared/words'
import type { Action, CharacterAction, TableAction } from '../../core/action'
import {
  askNumber,
  askText,
  choose,
  confirm,
  objection,
  pick,
  pickCharacters,
  say,
  title,
} from '../../core/ask'
import { drawIn } from '../../core/draw-in'
import { areOpposed } from '../../core/fight'
import { living } from '../../core/incapacity'
import { offerIf } from '../../core/offer'
import { pickTarget } from '../../core/pick-target'
import type { Procedure } from '../../core/procedure'
import { fighters } from '../../core/table'
import type { TurnFlow } from '../../core/turn-flow'
import { refuse } from '@shared/refusal'
import { plainAttack } from '../model/abilities'
import type { Ability, Damage } from '../model/abilities'
import { scopeOf } from '../model/game'
import type { Character, FileGame, Scope, Table } from '../model/game'
import { routineOf } from '../model/routine'
import { askCaughtBy } from './area'
import { abilitiesOf, isPlayable, spend, whySpent } from './arsenal'
import type { Attack, Attacker } from './attack'
import { rollDamage, saveAgainst } from './damage'
import { unitsOf } from './flow'
import { askAll } from './questions'
import type { Rules } from './rules'
import { USUAL_DAMAGE } from './tactics'
import type { Turns } from './turns'

export interface Combat {
  rules: Rules
  attack: Attack
  turns: Turns
  flow: TurnFlow<FileGame>
}

const OTHER = plainAttack('Something else', USUAL_DAMAGE, { heading: '' })
const UNTYPED = 'none'

export const damageWords = (parts: Damage[]): string =>
  parts.map(({ dice, type }) => `${dice} ${type}`.trim()).join(' + ')

function* askDamage({ spec }: Rules, fallback?: string): Procedure<Damage> {
  const dice = yield* askText({
    key: 'amount',
    label: 'Damage',
    placeholder: '7, or 2d6',
    fallback,
  })
  if (spec.harm.types.length === 0) return { dice, type: '' }
  const options = [
    { value: UNTYPED, label: 'No type' },
    ...spec.harm.types.map((value) => ({ value, label: value })),
  ]
  const type = yield* choose({ key: 'type', label: 'Type', options, fallback: UNTYPED })
  return { dice, type: type === UNTYPED ? '' : type }
}

function* askTargets(
  { attack, rules }: Combat,
  scope: Scope,
  ability: Ability,
): Procedure<Character[]> {
  const { table, who } = scope
  const first = yield* pickTarget(table, who, { label: 'Target' })
  const range = table.board?.range(who.id, first.id) ?? 0
  const { one, many } = unitsOf(rules)
  if (ability.range && range > ability.range)
    yield* objection(
      table,
      'range',
      `${first.name} is ${count(Math.round(range), one, many)} away, and ${ability.name} reaches ${ability.range}.`,
    )
  return attack.isArea(scope, ability) ? yield* askCaughtBy(scope, ability, first) : [first]
}

function* askHelpers({ attack, turns }: Combat, { table, who }: Scope): Procedure<Attacker[]> {
  const allies = fighters(table).filter(
    (each) => each !== who && !areOpposed(who, each) && turns.isAble(table, each),
  )
  const helpers = yield* pickCharacters({
    key: 'helpers',
    label: 'Together with',
    from: allies,
    tucked: true,
  })
  return helpers.map((each) => ({
    who: each,
    weapon: attack.weaponsOf(scopeOf(table, each))[0] ?? OTHER,
  }))
}

function* asWielded(ability: Ability): Procedure<Ability> {
  const { otherwise, damage } = ability
  if (!otherwise) return ability
  const { dice, when } = otherwise
  const applies = yield* confirm({ key: 'otherwise', label: `${dice} ${when}`, fallback: false })
  const changed = damage.map((part, place) => (place === 0 ? { ...part, dice } : part))
  return applies ? { ...ability, damage: changed } : ability
}

function* unleash(combat: Combat, scope: Scope, chosen: Ability): Procedure {
  const { rules, attack, turns, flow } = combat
  const { table, who } = scope
  yield* title(`${who.name}: ${chosen === OTHER ? 'Attack' : chosen.name}`)
  if (chosen.text) yield* say(chosen.text, 'faint')
  // "Makes a tail attack" is that attack, at this ability's cost.
  const [lone, second] =
    chosen.isAttack || chosen.save ? [] : routineOf(chosen, attack.weaponsOf(scope))
  let ability = lone && !second ? lone : chosen
  const isAimed = ability.isAttack || ability.save || ability.damage.length > 0
  const targets = isAimed ? yield* askTargets(combat, scope, ability) : []
  const [target] = targets
  if (target && ability.isAttack) yield* drawIn(table, flow, [who, ...targets])
  yield* spend(rules, scope, chosen)
  if (ability === OTHER) {
    const bonus = attack.roll.dice
      ? yield* askNumber({ key: 'bonus', label: 'Bonus to hit', min: -99, max: 99, fallback: 0 })
      : 0
    ability = { ...OTHER, bonus, damage: [yield* askDamage(rules, USUAL_DAMAGE)] }
  }
  ability = yield* asWielded(ability)
  const isJoint = rules.spec.attack.highest && ability.isAttack && targets.length === 1
  const helpers = isJoint ? yield* askHelpers(combat, scope) : []
  yield* target && isJoint
    ? attack.strike(scope, ability, target, helpers)
    : attack.use(scope, ability, targets)
  if (turns.order !== 'initiative')
    for (const each of [scope, ...helpers]) turns.markActed(table, each.who)
}

function* pickAbility(
  rules: Rules,
  scope: Scope,
  key: string,
  from: Ability[],
): Procedure<Ability> {
  const unique = from.filter(
    (each, place) => from.findIndex(({ name }) => name === each.name) === place,
  )
  return yield* pick({
    key,
    label: 'With',
    from: unique,
    tucked: unique.length === 1,
    none: `${scope.who.name} has nothing to use.`,
    option: (each) => ({
      value: each.name,
      label: each.name,
      hint: each === OTHER ? undefined : damageWords(each.damage),
      whyNot: whySpent(rules, scope, each),
    }),
    fallback: unique.find((each) => !whySpent(rules, scope, each)) ?? unique[0],
  })
}

/** A spell or a trap that nobody's sheet describes. */
const areaAction = ({ rules }: Combat, key: string): TableAction<Table> => ({
  id: 'area-damage',
  label: 'Damage with a save',
  icon: 'fireball',
  place: 'table',
  takesGroup: true,
  *run(table, { group = [] }) {
    const action = rules.actions.get(key) ?? refuse('There is no save.')
    const victims = yield* pickCharacters({
      key: 'targets',
      label: 'Who is caught',
      from: living(table),
      fallback: group.map((id) => table.character(id)),
    })
    const using =
      action.roll.choices.size > 0 ? { using: yield* action.roll.choose({}) } : undefined
    const scope = scopeOf(table, victims[0] ?? living(table)[0] ?? refuse('Nobody is here.'))
    yield* askAll(
      action.roll.questions.filter(({ kind }) => kind === 'number'),
      scope,
    )
    const isHalved = yield* confirm({ key: 'half', label: 'Half on a save', fallback: true })
    const damage = [yield* askDamage(rules)]
    if (victims.length === 0) yield* objection(table, 'nobody', 'Nobody is caught in it.')
    yield* saveAgainst(
      rules,
      scope,
      { key, answers: { ...using, ...scope.locals }, words: '', damage, isHalved },
      victims,
      true,
    )
  },
})

export function fightActions(combat: Combat): Action<Table>[] {
  const { rules, attack, turns } = combat
  const special = (scope: Scope): Ability[] =>
    abilitiesOf(rules, scope).filter((each) => !each.isAttack && isPlayable(each))
  const group = 'Fight'
  const own: CharacterAction<Table>[] = [
    {
      id: 'attack',
      label: 'Attack',
      icon: 'crossed-swords',
      key: 'a',
      group,
      isAttack: true,
      offer: () => ({}),
      *run(table, who) {
        const scope = scopeOf(table, who)
        yield* unleash(
          combat,
          scope,
          yield* pickAbility(rules, scope, 'weapon', [...attack.weaponsOf(scope), OTHER]),
        )
      },
    },
    {
      id: 'ability',
      label: 'Ability',
      icon: 'magic-swirl',
      group,
      isAttack: true,
      offer: (table, who) => offerIf(special(scopeOf(table, who)).length > 0),
      *run(table, who) {
        const scope = scopeOf(table, who)
        yield* unleash(combat, scope, yield* pickAbility(rules, scope, 'ability', special(scope)))
      },
    },
    {
      id: 'hurt',
      label: 'Hurt',
      icon: 'bleeding-wound',
      key: 'h',
      group,
      needs: 'life',
      offer: () => ({}),
      *run(table, who) {
        const scope = scopeOf(table, who)
        yield* rules.hurt(scope, yield* rollDamage(scope, [yield* askDamage(rules)], true))
      },
    },
    {
      id: 'heal',
      label: 'Heal',
      icon: 'health-potion',
      group,
      needs: 'life',
      offer: () => ({}),
      *run(table, who) {
        yield* rules.harm.heal(
          scopeOf(table, who),
          yield* askNumber({ key: 'amount', label: 'By', min: 0, max: 99_999 }),
        )
      },
    },
    {
      id: 'initiative',
      label: 'Set initiative',
      group,
      needs: 'life',
      offer: ({ fight }, { id }) =>
        offerIf(turns.order === 'initiative' && Boolean(fight?.fighters.includes(id))),
      *run(table, who) {
        const { scores } = (table.fight ?? refuse('There is no fight.')).turns
        scores[who.id] = yield* askNumber({
          key: 'score',
          label: 'Initiative',
          min: -999,
          max: 999,
          fallback: scores[who.id],
        })
        table.log({
          kind: 'fight',
          text: `${who.name}’s initiative is ${scores[who.id]}.`,
          who: [who],
          audience: 'gm',
        })
      },
    },
  ]
  const next: TableAction<Table> = {
    id: 'next-turn',
    label: 'Next turn',
    instant: true,
    run: (table) => (table.fight ? turns.advance(table) : refuse('There is no fight.')),
  }
  const { save } = rules.spec.harm
  return [...own, next, ...(save ? [areaAction(combat, save)] : [])]
}
