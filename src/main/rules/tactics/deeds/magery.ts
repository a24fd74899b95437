import { distance, neighbours } from '@shared/geometry/grid'
import { count } from '@shared/words'
import { askCell, confirm, objection, pick, roll, say, title } from '../../core/ask'
import { askCaught, standingIn } from '../../core/caught'
import { nested } from '../../core/nested'
import { pickPatient } from '../../core/pick-target'
import type { Procedure } from '../../core/procedure'
import { present } from '../../core/table'
import { restrain, takeStance } from '../character/conditions'
import { isGms } from '../character/check'
import type { Checked } from '../character/check'
import { isDead, isOut, levelTerms, spellsOf } from '../character/numbers'
import { report } from '../character/report'
import { deliver, rollToHit } from '../combat/blow'
import { spend } from '../combat/budget'
import type { Deed, DeedContext } from '../combat/deed'
import { focusOn, releaseFocus, turnsSpentOn } from '../combat/focus'
import { heal, injure, keepFooting, rollDamage } from '../combat/harm'
import { commit, mannerTerms } from '../combat/manner'
import { pickFoe, sight } from '../combat/targeting'
import { stateOf } from '../model/game'
import type { Character, Table } from '../model/game'
import { SPELL_STEP, wordSpell } from '../model/gear'
import type { Spell } from '../model/gear'

const whyNoMagery = ({ name, sheet }: Character): string | undefined =>
  'Magery' in sheet.skills ? undefined : `${name} is not trained in Magery.`

function* chargeSpell({ table, actor }: DeedContext, spell: Spell): Procedure {
  yield* title(`${actor.name} charges ${spell.name}`)
  yield* spend(table, actor, 'standard', 'Concentrate')
  const turns = focusOn(table, actor, { kind: 'spell', on: spell.name })
  const progress =
    turns < spell.turns ? `turn ${turns} of ${spell.turns}` : 'it can be cast next turn'
  yield* say(`This turn goes on Concentrate: ${progress}.`, 'arcane')
  report(table, [actor], `${actor.name} charges ${spell.name}: ${progress}.`, { tone: 'arcane' })
}

function* pickUnmended({ table, actor }: DeedContext): Procedure<Character> {
  const target = yield* pickPatient(table, actor, ({ wounds }) => wounds)
  if (target.sheet.wasMended) {
    const reason = `${target.name} has been mended once, and must wait for a new fight or a night’s sleep.`
    yield* objection(table, 'mended', reason)
  }
  return target
}

/** Everyone in one hex, and in its neighbours unless a wall is between. */
function* blasted({ table, actor }: DeedContext, target: Character): Procedure<Character[]> {
  const { board } = table
  const living = present(table).filter((figure) => !isDead(figure))
  const fallback = board?.cellOf(target.id)
  const blast = { label: 'In the blast', among: living }
  if (!board || !fallback) return yield* askCaught(table, actor, { ...blast, inside: [target] })
  const centre = yield* askCell({ key: 'centre', label: 'Centre of the blast', fallback })
  const around = neighbours(board.grid, centre).filter((cell) => !board.isWalledOff(centre, cell))
  const cells = [centre, ...around]
  if (distance(board.grid, centre, fallback) > 1) {
    yield* objection(table, 'off-target', `That blast would not touch ${target.name}.`)
  }
  const inside = standingIn(board, cells, living)
  return yield* askCaught(table, actor, { ...blast, inside, cells: () => cells })
}

function* mend(
  { table, actor }: DeedContext,
  spell: Spell,
  target: Character,
  toHit: Checked,
): Procedure {
  const detail = toHit.working
  if (!toHit.isSuccess)
    return report(table, [actor], `${actor.name}’s ${spell.name} fails.`, { detail })
  const { total } = yield* roll({
    key: 'healing',
    label: 'Healing',
    dice: spell.dice,
    by: actor.name,
    gm: isGms(actor),
  })
  target.sheet.wasMended = true
  const wasOut = isOut(target)
  const healed = heal(target, total)
  const comesRound = wasOut && !isOut(target)
  if (comesRound && !table.fight) takeStance(target, 'standing')
  const text = `${actor.name} mends ${target.name}: ${healed} HP regained.${comesRound ? ` ${target.name} comes round.` : ''}`
  report(table, [actor, target], text, { detail, tone: 'good' })
}

function* smite(
  doing: DeedContext,
  spell: Spell,
  caught: Character[],
  toHit: Checked,
  isStrong: boolean,
): Procedure {
  const { table, actor } = doing
  let damage: number | undefined
  for (const target of caught) {
    function* land(_: number, working: string): Procedure {
      const text = `${actor.name}’s ${spell.name} hits ${target.name}`
      if (spell.effect === 'restrain') {
        restrain(target, true)
        return report(table, [actor, target], `${text}, who is restrained.`, { detail: working })
      }
      damage ??= yield* rollDamage(actor, spell.dice, isStrong)
      const { ignoresArmour } = spell
      yield* injure(table, target, { blows: [damage], text, by: actor, working, ignoresArmour })
    }
    yield* nested(
      target.id,
      deliver(table, { attacker: actor, target, name: spell.name, land }, toHit),
    )
  }
}

function* release(doing: DeedContext, spell: Spell): Procedure {
  const { table, actor } = doing
  const target = yield* spell.effect === 'heal' ? pickUnmended(doing) : pickFoe(doing)
  yield* title(`${actor.name} casts ${spell.name} on ${target.name}`)
  const hasDice = spell.effect === 'harm' || spell.effect === 'blast'
  const manner = yield* commit(doing, {
    name: 'Cast',
    isRanged: true,
    hasDice,
    canRepeat: false,
    hasMark: false,
  })
  const hadFocus = stateOf(table, actor).focus !== null
  if (!(yield* doing.provoke('attacks'))) return
  if (hadFocus && spell.turns > 0 && !stateOf(table, actor).focus) return
  releaseFocus(table, actor, { kind: 'spell', on: spell.name })

  const place = target.id === actor.id ? [] : (yield* sight(doing, target, SPELL_STEP)).terms
  const caught = spell.effect === 'blast' ? yield* blasted(doing, target) : [target]
  const terms = [
    ...levelTerms(actor.sheet, 'Magery'),
    ...place,
    ...(yield* mannerTerms(manner, true)),
  ]
  function* once(): Procedure {
    const toHit = yield* rollToHit(actor, 'Magery', terms)
    if (spell.effect === 'heal') yield* mend(doing, spell, target, toHit)
    else if (toHit.isSuccess && caught.length === 0)
      report(table, [actor], `${actor.name}’s ${spell.name} catches nobody.`)
    else yield* smite(doing, spell, toHit.isSuccess ? caught : [target], toHit, manner === 'strong')
    if (manner === 'moving' && !toHit.isSuccess) yield* keepFooting(table, actor)
  }
  yield* once()
  if (manner === 'double' && !isDead(target)) yield* nested('second', once())
}

const turnsToGo = (table: Table, actor: Character, { name, turns }: Spell): number =>
  table.fight ? turns - turnsSpentOn(table, actor, { kind: 'spell', on: name }) : 0

function pickSpell(table: Table, actor: Character): Procedure<Spell> {
  const spells = spellsOf(table, actor.sheet)
  const readiness = (turns: number): string =>
    turns > 0 ? `${count(turns, 'turn')} to charge` : 'ready'
  return pick({
    key: 'spell',
    label: 'Spell',
    from: spells,
    option: (each) => ({
      value: each.name,
      label: each.name,
      hint: `${wordSpell(each)}; ${readiness(turnsToGo(table, actor, each))}`,
    }),
    fallback: spells.find(({ name }) => name === stateOf(table, actor).focus?.on) ?? spells[0],
    none: `${actor.name} knows no spells.`,
  })
}

/** One button for the whole of a spell: it charges until it is ready, and then it is cast. */
export const cast: Deed = {
  id: 'cast',
  label: 'Cast',
  icon: 'magic-swirl',
  key: 'S',
  group: 'Attack',
  time: 'standard',
  canFinishMove: true,
  suits: ({ sheet }) => sheet.spells.length > 0,
  whyNot: whyNoMagery,
  *foretell(table, actor) {
    const { name, effect } = yield* pickSpell(table, actor)
    return { isHostile: effect !== 'heal', answers: { spell: name } }
  },
  *perform(doing) {
    const { table, actor } = doing
    const spell = yield* pickSpell(table, actor)
    const reason = whyNoMagery(actor)
    if (reason) yield* objection(table, 'untrained', reason)
    if (!table.fight || spell.turns === 0) return yield* release(doing, spell)

    const isCharged = turnsToGo(table, actor, spell) <= 0
    const isNow = yield* confirm({
      key: 'now',
      label: 'Cast it now',
      fallback: isCharged,
      tucked: true,
    })
    if (!isNow) return yield* chargeSpell(doing, spell)
    if (!isCharged) {
      const needs = `${spell.name} needs ${count(turnsToGo(table, actor, spell), 'more turn')} of Concentrate.`
      yield* objection(table, 'uncharged', needs)
    }
    yield* release(doing, spell)
  },
}
