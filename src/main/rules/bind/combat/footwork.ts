/** What AP are spent on besides attacks. */
import { refuse } from '@shared/refusal'
import { capitalised, count } from '@shared/words'
import { askNumber, askText, pick, pickCharacter, title } from '../../core/ask'
import { isUnder, liftEffects } from '../../core/conditions/lasting'
import { drawIn } from '../../core/draw-in'
import { areOpposed } from '../../core/fight'
import { bonusTerms } from '../character/bonus'
import { tell } from '../character/narrate'
import { moveOf, WRESTLING } from '../character/numbers'
import { check } from '../checks/check'
import { contest } from '../checks/contest'
import { turnOf } from '../model/game'
import type { Character, CharacterAction, Table, Turn } from '../model/game'
import { hasKnack } from '../model/knacks'
import { PRONE } from '../model/modifiers'
import type { Effect } from '../model/sheet'
import type { Pair } from '../model/traits'
import type { MenuItem } from '../prompts/menu'
import { costing, loseAp, readyToAct, spendAp } from '../turns/action-points'
import { othersPresent } from '../turns/others'
import { flow } from './flow'
import { needsLoading, roundsToLoad, UNLOADED } from './missiles'
import { run } from './reach'

const STRUGGLING: Pair = { attribute: 'strength', skill: 'athletics' }

const isFighting = (table: Table, who: Character): boolean => turnOf(table, who) !== undefined

const turnIn = (table: Table, who: Character): Turn =>
  turnOf(table, who) ?? refuse(`${who.name} is not in a fight.`)

export const moveAction: CharacterAction = {
  id: 'move',
  label: 'Move',
  icon: 'boot-prints',
  group: 'Combat',
  offer: (table, who) =>
    isFighting(table, who) && !table.board?.cellOf(who.id) ? costing(table, who, 1) : undefined,
  *run(table, who) {
    yield* title(`${who.name} moves`)
    const stride = moveOf(who.sheet)
    const label = `Steps (${stride} for each AP)`
    const steps = yield* askNumber({ key: 'steps', label, min: 1, max: 999, fallback: stride })
    yield* run(table, who, steps)
  },
}

const guard: MenuItem = {
  id: 'guard',
  label: 'Guard',
  hint: '1 AP. Meets attacks aimed at a friend, until either moves.',
  *run(table, who) {
    const friends = othersPresent(table, who).filter((other) => !areOpposed(who, other))
    const ward = yield* pickCharacter({ key: 'target', label: 'Guarding', from: friends })
    yield* drawIn(table, flow, [who, ward])
    yield* readyToAct(table, who)
    spendAp(table, who, hasKnack(who.sheet, 'Guardian') ? 0 : 1)
    turnIn(table, who).wardId = ward.id
    tell(table, [who, ward], `${who.name} guards ${ward.name}.`)
  },
}

const isBond = ({ withId, escapeTn }: Effect): boolean => (withId ?? escapeTn) !== undefined

const breakFree: MenuItem = {
  id: 'break-free',
  label: 'Break free',
  hint: '1 AP. Strength + Athletics, against a web or a grip.',
  appliesTo: (_, { sheet }) => sheet.effects.some(isBond),
  *run(table, who) {
    const bonds = who.sheet.effects.filter(isBond)
    const bond = yield* pick({
      key: 'bond',
      label: 'From',
      from: bonds,
      option: ({ name }) => ({ value: name, label: name }),
      fallback: bonds[0],
      none: `Nothing holds ${who.name}.`,
    })
    yield* readyToAct(table, who)
    const holder = bond.withId ? table.find(bond.withId) : undefined
    const { margin } = holder
      ? yield* contest(
          { who, terms: bonusTerms(table, who, STRUGGLING) },
          { who: holder, terms: bonusTerms(table, holder, WRESTLING) },
          { label: 'Breaking free' },
        )
      : yield* check(table, who, { ...STRUGGLING, name: 'Breaking free', tn: bond.escapeTn ?? 0 })
    spendAp(table, who, 1)
    if (holder) loseAp(table, holder, 1)
    if (margin <= 0) return tell(table, [who], `${who.name} is still held.`)
    liftEffects(who.sheet, ({ name }) => name === bond.name)
    if (holder) liftEffects(holder.sheet, ({ withId }) => withId === who.id)
    tell(table, [who], `${who.name} breaks free.`)
  },
}

const standUp: MenuItem = {
  id: 'stand-up',
  label: 'Stand up',
  hint: '1 AP.',
  appliesTo: (_, { sheet }) => isUnder(sheet, PRONE),
  *run(table, who) {
    yield* readyToAct(table, who)
    spendAp(table, who, 1)
    liftEffects(who.sheet, ({ name }) => name === PRONE)
    tell(table, [who], `${who.name} gets up.`)
  },
}

const reload: MenuItem = {
  id: 'reload',
  label: 'Reload',
  hint: 'A crossbow takes 5 − Strength rounds, and a hagbut 3.',
  appliesTo: (table, who) => turnOf(table, who)?.loadedIn === UNLOADED,
  *run(table, who) {
    const turn = turnIn(table, who)
    const item = who.sheet.gear.find(needsLoading) ?? refuse(`${who.name} has nothing to load.`)
    yield* readyToAct(table, who)
    turn.loadedIn = (table.fight?.round ?? 0) + roundsToLoad(who.sheet, item)
    spendAp(table, who, Math.max(0, turn.ap))
    tell(
      table,
      [who],
      `${who.name} starts to load the ${item.name}. It will be ready in round ${turn.loadedIn}.`,
    )
  },
}

const otherAction: MenuItem = {
  id: 'spend-ap',
  label: 'Something else',
  hint: 'Shout an order, open a door, or let the turn go by.',
  appliesTo: isFighting,
  *run(table, who) {
    const note = yield* askText({
      key: 'text',
      label: 'Doing what',
      placeholder: 'Gives an order',
      fallback: '',
    })
    const ap = yield* askNumber({ key: 'ap', label: 'AP', min: -20, max: 20, fallback: 1 })
    if (ap > 0) yield* readyToAct(table, who)
    spendAp(table, who, ap)
    const change = `${who.name} ${ap < 0 ? 'regains' : 'spends'} ${count(Math.abs(ap), 'AP', 'AP')}.`
    tell(table, [who], note ? `${change} ${capitalised(note)}.` : change)
  },
}

const flee: MenuItem = {
  id: 'flee',
  label: 'Leave the field',
  hint: 'They are away, and nobody gives chase.',
  appliesTo: (table, who) => turnOf(table, who)?.hasFled === false,
  *run(table, who) {
    turnIn(table, who).hasFled = true
    tell(table, [who], `${who.name} flees.`)
  },
}

export const footwork = [guard, breakFree, standUp, reload, otherAction, flee]
