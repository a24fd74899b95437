import type { Option } from '@shared/actions'
import { total } from '@shared/explained'
import type { Term } from '@shared/explained'
import { capitalised } from '@shared/words'
import { askNumber, choose, confirm, objection, pick, say, title } from '../../core/ask'
import { changesTo } from '../../core/common-sheet'
import { opponents } from '../../core/fight'
import { keyOf, removeItems } from '../../core/items/stacks'
import { letFall } from '../../core/items/transfer'
import type { Procedure } from '../../core/procedure'
import { bonusTerms } from '../character/bonus'
import { tell } from '../character/narrate'
import { isDown } from '../character/pools'
import { contest } from '../checks/contest'
import { askModifier } from '../checks/modifier'
import { damageDice } from '../model/damage-dice'
import { strike } from '../health/harm'
import { wield, wielded } from '../inventory/belongings'
import { LONG_DISTANCES } from '../model/distances'
import { turnOf } from '../model/game'
import type { Character, Table } from '../model/game'
import type { Item } from '../model/item'
import { hasKnack, knackPower } from '../model/knacks'
import { isAnimal } from '../model/sheet'
import type { Pair } from '../model/traits'
import { oneOrNobody } from '../prompts/people'
import { isStanding, loseAp, spendAp } from '../turns/action-points'
import { findsTheWay } from './blindness'
import { exchangeBands, hitText, landBlow, piercing } from './blow'
import { askSurroundings, enmityTerms, lightTerms } from './circumstances'
import { guardOver, markAttack } from './exchange'
import { ignite } from './mishaps'
import { COVER, isLauncher, missilesOf, needsLoading, rangeTerm, shotWith } from './missiles'
import { UNLOADED, whyNotShoot } from './missiles'
import { aimAt, stepsBetween } from './reach'
import { armed } from './stance'
import type { Stance } from './stance'

const SHOOTING: Pair = { attribute: 'dexterity', skill: 'projectiles' }
const DUCKING: Pair = { attribute: 'speed', skill: 'vigilance' }

/** The range assumed without a map. */
export const USUAL_STEPS = 10

const NEAR: Option = { value: 'near', label: 'Nearby' }
const DUCK: Option = { value: 'duck', label: 'Ducks, 1 AP', hint: 'Speed + Vigilance.' }
const STAND: Option = { value: 'stand', label: 'Does nothing' }
const FIGHT: Option = { value: 'fight', label: 'Strikes back' }

function askMissile(table: Table, who: Character): Procedure<Item> {
  const proper = missilesOf(who.sheet)
  const others = who.sheet.gear.filter(
    (item) => !proper.includes(item) && item.place !== 'worn' && item.weight >= 0.25,
  )
  return pick({
    key: 'missile',
    label: 'With',
    from: [...proper, ...others],
    option: (item) => ({
      value: keyOf(who.sheet.gear, item),
      label: capitalised(keyOf(who.sheet.gear, item)),
      whyNot: whyNotShoot(table, who, item),
    }),
    fallback: proper.find((item) => !whyNotShoot(table, who, item)) ?? proper[0],
    tucked: proper.length === 1,
    none: `${who.name} has nothing to shoot or throw.`,
  })
}

function* askDistance(
  table: Table,
  shooter: Character,
  target: Character,
): Procedure<{ steps: number; terms: Term[] }> {
  const options = [
    NEAR,
    ...LONG_DISTANCES.map(({ name }) => ({ value: name, label: capitalised(name) })),
  ]
  const named = yield* choose({
    key: 'distance',
    label: 'Distance',
    options,
    fallback: NEAR.value,
    tucked: true,
  })
  const far = LONG_DISTANCES.find(({ name }) => name === named)
  const fallback = far
    ? table.houseRule(far.steps)
    : Math.max(1, Math.round(stepsBetween(table, shooter, target) ?? USUAL_STEPS))
  const steps = yield* askNumber({
    key: 'steps',
    label: 'Steps away',
    min: 1,
    max: 100_000,
    fallback,
  })
  const shelter = table.board?.cover(shooter.id, target.id)?.kind
  const usual = COVER.find(({ kind }) => kind === shelter)?.value
  const cover = yield* choose({ key: 'cover', label: 'Cover', options: COVER, fallback: usual })
  const bonus = COVER.find(({ value }) => value === cover)?.bonus ?? 0
  return { steps, terms: [rangeTerm(steps), { source: 'Cover', value: bonus }] }
}

/** Animals neither duck nor pay. Someone right beside the shooter may fight instead. */
function* evading(
  table: Table,
  who: Character,
  shooter: Character,
  steps: number,
  scene: string[],
): Procedure<Stance> {
  const terms = [
    { source: 'Dodger', value: knackPower(who.sheet, 'Dodger') },
    ...changesTo(who.sheet, 'missiles'),
  ]
  const still: Stance = { who, terms, cost: 0, canHurt: false, force: [] }
  if (isDown(who.sheet) || who.sheet.swarm) return still
  const options = [...(steps <= 1 ? [FIGHT] : []), ...(isAnimal(who.sheet) ? [] : [DUCK]), STAND]
  const ducking = bonusTerms(table, who, DUCKING)
  const fallback = options.find((each) => each !== DUCK || total(ducking) > 0)?.value
  const answer =
    options.length > 1 && (yield* choose({ key: 'evade', label: who.name, options, fallback }))
  if (answer === FIGHT.value) return armed(table, who, shooter, wielded(who.sheet), scene)
  return answer === DUCK.value ? { ...still, terms: [...ducking, ...terms], cost: 1 } : still
}

function letFly(table: Table, who: Character, item: Item): void {
  const turn = turnOf(table, who)
  const ammunition = item.missile?.ammunition
  if (!ammunition) {
    letFall(table, who, item, 1)
    return
  }
  const spent = removeItems(who.sheet, ammunition, 1)
  if (turn && item.missile?.loading !== 'powder')
    turn.shot[ammunition] = (turn.shot[ammunition] ?? 0) + spent
  if (turn && needsLoading(item)) turn.loadedIn = UNLOADED
}

/** Mighty Draw: a tied shot may fly on at someone who does not see it coming. */
function* strayTarget(
  table: Table,
  shooter: Character,
  target: Character,
): Procedure<Character | undefined> {
  if (!hasKnack(shooter.sheet, 'Mighty Draw')) return undefined
  const others = opponents(table, shooter).filter(
    (foe) => foe.id !== target.id && isStanding(table, foe),
  )
  return yield* oneOrNobody({ key: 'stray', label: 'Mighty Draw: shift the shot to', from: others })
}

function* whoTakesIt(table: Table, shooter: Character, aimedAt: Character): Procedure<Character> {
  const guard = guardOver(table, aimedAt)
  if (!guard || guard.id === shooter.id || isAnimal(guard.sheet)) return aimedAt
  const label = `${guard.name}, on guard, takes the shot`
  return (yield* confirm({ key: 'guarded', label, fallback: true })) ? guard : aimedAt
}

/** The shooter's side of the roll. Its force is the whole of the missile's Damage. */
function* aiming(
  table: Table,
  who: Character,
  item: Item,
  target: Character,
  scene: string[],
): Procedure<Stance> {
  const { terms, damage, cost } = shotWith(table, who, item)
  terms.unshift(...bonusTerms(table, who, SHOOTING))
  terms.push(
    ...lightTerms(table, who, SHOOTING, scene),
    ...enmityTerms(who, target),
    ...(yield* askModifier(who)),
  )
  if (isLauncher(item)) wield(who.sheet, item)
  return { who, terms, cost, canHurt: true, force: damage }
}

function* loose(table: Table, item: Item, mover: Stance, resister: Stance): Procedure {
  const { who: shooter, cost } = mover
  yield* say(`${shooter.name} pays ${cost} AP.`, 'faint')
  const { margin, working } = yield* contest(mover, resister, {
    label: 'Shot',
    bands: exchangeBands,
  })
  loseAp(table, resister.who, resister.cost)
  const stray = margin === 0 ? yield* strayTarget(table, shooter, resister.who) : undefined
  if (margin === 0 && !stray) {
    spendAp(table, shooter, 1)
    return tell(table, [shooter], `${shooter.name} fumbles, but keeps the shot.`, working)
  }

  const victim = stray ?? resister.who
  const lead = stray
    ? total(resister.terms) - total((yield* askDistance(table, shooter, stray)).terms)
    : margin
  spendAp(table, shooter, cost)
  letFly(table, shooter, item)
  if (resister.canHurt && margin < 0)
    return yield* landBlow(table, resister, shooter, -margin, working)
  if (lead <= 0)
    return tell(table, [shooter, victim], `${shooter.name}’s shot misses ${victim.name}.`, working)
  yield* strike(table, victim, {
    text: `${hitText(shooter, victim, lead)} with the ${item.name}`,
    dice: damageDice(total(mover.force)),
    by: shooter,
    margin: piercing(shooter, lead),
    working,
  })
}

export function* shoot(table: Table, shooter: Character, aimedAt: Character): Procedure {
  const item = yield* askMissile(table, shooter)
  const verb = isLauncher(item) ? 'shoots' : `throws the ${item.name}`
  yield* title(`${shooter.name} ${verb} at ${aimedAt.name}`)
  const reason = whyNotShoot(table, shooter, item)
  if (reason) yield* objection(table, 'cannot-shoot', reason)
  if (!(yield* findsTheWay(table, shooter))) return
  const target = yield* whoTakesIt(table, shooter, aimedAt)
  yield* aimAt(table, shooter, target)
  const distance = yield* askDistance(table, shooter, target)
  const scene = yield* askSurroundings(table, target)
  const mover = yield* aiming(table, shooter, item, target, scene)
  const resister = yield* evading(table, target, shooter, distance.steps, scene)
  resister.terms.push(...distance.terms)
  markAttack(table, shooter)
  const misfires = item.missile?.loading === 'powder' && !(yield* ignite(table, shooter))
  if (!misfires) return yield* loose(table, item, mover, resister)
  letFly(table, shooter, item)
  spendAp(table, shooter, mover.cost)
}
