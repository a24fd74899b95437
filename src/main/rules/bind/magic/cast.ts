import { total } from '@shared/explained'
import type { Term } from '@shared/explained'
import { count, listed, numeral } from '@shared/words'
import { askNumber, choose, object, pick, say, title, toggles } from '../../core/ask'
import { drawIn } from '../../core/draw-in'
import { areOpposed } from '../../core/fight'
import type { Band, Procedure } from '../../core/procedure'
import { gainEp, maxMp, mp, spendMp } from '../character/pools'
import { contest } from '../checks/contest'
import type { Effort } from '../checks/contest'
import { bandsAround, DEFAULT_TN } from '../checks/outcome'
import { loseAp, readyToAct, spendAp, whyNotAct } from '../combat/action-points'
import { landBlow } from '../combat/blow'
import { askModifier } from '../combat/circumstances'
import { foesOf } from '../combat/engaging'
import { flow } from '../combat/flow'
import { armed } from '../combat/stance'
import type { Stance } from '../combat/stance'
import type { Character, CharacterAction, Table } from '../game'
import { removeItems, wielded } from '../gear/belongings'
import { FAILED_SPELLS_COST_MP } from '../house-rules'
import { isFriend, watchPenalty } from '../narrate'
import {
  aidsFor,
  boostTerms,
  castingAp,
  castingTerms,
  CONCOCTION,
  concoctionsUsed,
  manaCost,
  whyNotCast,
} from './caster'
import { effectOf, rankOf, reachOf } from './describe'
import { takeEffect } from './impacts'
import { onsetOf } from './spell'
import type { Spell } from './spell'
import { allSpells } from './spellbook'
import { askFactor, askTargets, resistanceOf } from './targets'

const TIE_OPTIONS = [
  { value: 'neither', label: 'Nothing happens' },
  { value: 'both', label: 'It works, at a price' },
] as const

const VIOLENCE = ['damage', 'wound', 'ap', 'push', 'prone']

const isViolent = (spell: Spell): boolean =>
  !onsetOf(spell) && spell.impacts.some(({ kind }) => VIOLENCE.includes(kind))

/** Those that they know come first, then those within their power. */
function askSpell(table: Table, who: Character): Procedure<Spell> {
  const rank = (spell: Spell): number =>
    who.sheet.spells.includes(spell.name) ? 0 : whyNotCast(who, spell) ? 2 : 1
  return pick({
    key: 'spell',
    label: 'Spell',
    from: allSpells(table).sort((a, b) => rank(a) - rank(b)),
    option: (spell) => ({
      value: spell.name,
      label: spell.name,
      hint: `${rankOf(spell)}. ${effectOf(spell)}`,
      whyNot: whyNotCast(who, spell),
    }),
    none: '',
  })
}

/** Close magic: the spell is the caster's answer to an attack. */
function* askAssailant(table: Table, caster: Character): Procedure<Stance | undefined> {
  const foes = table.fight ? foesOf(table, caster) : []
  if (foes.length === 0) return undefined
  const options = [
    { value: 'nobody', label: 'Nobody' },
    ...foes.map(({ id, name }) => ({ value: id, label: name })),
  ]
  const chosen = yield* choose({
    key: 'assailant',
    label: 'Cast to fend off',
    options,
    fallback: 'nobody',
    tucked: true,
  })
  const foe = foes.find(({ id }) => id === chosen)
  return foe && armed(table, foe, caster, wielded(foe.sheet), [])
}

function payMana(table: Table, who: Character, cost: number, aids: string[]): string {
  const penaltyChange = watchPenalty(table, who)
  const isInEp = aids.includes('autophage')
  if (isInEp) gainEp(who.sheet, cost)
  const ep = isInEp ? cost : spendMp(who.sheet, cost)
  const paid = [
    ...(ep < cost || ep === 0 ? [`${cost - ep} MP`] : []),
    ...(ep > 0 ? [`${ep} EP`] : []),
  ]
  return ` It costs ${listed(paid)}.${penaltyChange()}`
}

/** A Divergent spell's second Sphere may have a TN of its own. Missing it leaves the first half. */
function* askSecondTn(spell: Spell, first: Term[]): Procedure<number> {
  if (!spell.descriptors.includes('Divergent')) return total(first)
  const fallback = DEFAULT_TN + total(first)
  return (
    (yield* askNumber({
      key: 'second-tn',
      label: 'TN for the second Sphere',
      min: -20,
      max: 60,
      fallback,
    })) - DEFAULT_TN
  )
}

function* cast(table: Table, caster: Character): Procedure {
  yield* title(`${caster.name} casts…`)
  const spell = yield* askSpell(table, caster)
  yield* title(`${caster.name} casts ${spell.name}`)
  const { sheet } = caster
  const offered = aidsFor(sheet)
  const aids = yield* toggles({
    key: 'aids',
    label: '',
    options: offered,
    tucked: offered.length === 1,
  })
  const [cost, ap] = [manaCost(sheet, spell), castingAp(sheet, spell, aids)]
  const time = aids.includes('ritual') ? count(cost, 'hour') : `${ap} AP`
  const lack =
    cost > mp(sheet) ? ` ${caster.name} lacks ${cost - mp(sheet)} MP, which become EP.` : ''
  yield* say(`${cost} MP, ${time}. ${reachOf(spell)}.${lack}`, lack ? 'warn' : 'faint')
  const reason = whyNotCast(caster, spell, total(boostTerms(aids)))
  if (reason) yield* object(table, 'beyond-them', reason)
  if (table.fight && aids.includes('ritual'))
    yield* object(table, 'no-time', 'There is no time for a ritual in a fight.')
  const assailant = yield* askAssailant(table, caster)
  if (!assailant) yield* readyToAct(table, caster)

  const targets = yield* askTargets(table, caster, spell)
  const [first = caster] = targets
  if (isViolent(spell) && areOpposed(caster, first)) yield* drawIn(table, flow, [caster, first])
  const own = targets[0] && resistanceOf(table, spell, first)
  const resistance = own ?? (yield* askFactor(spell))
  const secondResistance = yield* askSecondTn(spell, resistance)
  const terms = [...castingTerms(table, caster, spell, aids), ...(yield* askModifier(caster))]
  const resister = assailant ?? { who: own ? first : caster, terms: resistance }
  const bands = (tn: number, roller: Effort): Band[] =>
    roller.who === caster ? bandsAround(tn, 'Fails', 'Works') : bandsAround(tn, 'Taken', 'Resists')
  const result = yield* contest({ who: caster, terms }, resister, { label: spell.name, bands })
  const strength = result.margin + total(resister.terms)
  const marginOn = (who: Character): number =>
    strength - total(resistanceOf(table, spell, who) ?? resistance)
  const margins = targets.length > 0 ? targets.map(marginOn) : [strength - total(resistance)]

  removeItems(sheet, CONCOCTION, concoctionsUsed(aids))
  if (assailant) {
    spendAp(table, assailant.who, assailant.cost)
    loseAp(table, caster, ap)
  } else spendAp(table, caster, ap)
  if (assailant && result.margin < 0) {
    table.log({
      kind: 'fight',
      text: `${caster.name} is cut short, and ${spell.name} fails.`,
      who: [caster],
    })
    return yield* landBlow(table, assailant, caster, -result.margin, result.working)
  }

  const tie =
    margins.includes(0) &&
    (yield* choose({ key: 'tie', label: 'A tie', options: TIE_OPTIONS, fallback: 'neither' }))
  const takes = margins.map((margin) => margin > 0 || (margin === 0 && tie === 'both'))
  const works = takes.includes(true)
  const isHalved = works && strength < secondResistance && secondResistance !== total(resistance)
  const resisted = works ? targets.filter((_, index) => !takes[index]).map(({ name }) => name) : []
  const outcome = !works ? 'it fails' : isHalved ? 'only its first half works' : 'it works'
  yield* say(`${numeral(result.total)}: ${outcome}.`, works === isFriend(caster) ? 'good' : 'bad')
  const price =
    works || table.houseRule(FAILED_SPELLS_COST_MP) ? payMana(table, caster, cost, aids) : ''
  const aim = targets.length > 0 ? ` on ${listed(targets.map(({ name }) => name))}` : ''
  table.log({
    kind: table.fight ? 'fight' : 'roll',
    text: `${caster.name} casts ${spell.name}${aim}, and ${outcome}${resisted.length > 0 ? `, except on ${listed(resisted)}` : ''}.${isFriend(caster) ? price : ''}`,
    who: [caster, ...targets],
    detail: `${result.working}.${price}`,
    tone: 'arcane',
    audience: onsetOf(spell) && !isFriend(caster) ? 'gm' : 'everyone',
  })
  const whole = isHalved ? { ...spell, impacts: spell.impacts.slice(0, 1) } : spell
  yield* takeEffect(
    { table, caster, spell: whole },
    targets.filter((_, index) => takes[index]),
  )
}

export const castAction: CharacterAction = {
  id: 'cast',
  label: 'Cast',
  icon: 'magic-swirl',
  key: 'M',
  group: 'Combat',
  offer: (table, who) =>
    maxMp(who.sheet) > 0 || who.sheet.spells.length > 0
      ? { cost: `${mp(who.sheet)} MP left`, whyNot: whyNotAct(table, who) }
      : undefined,
  run: cast,
}
