import { total } from '@shared/explained'
import type { Term } from '@shared/explained'
import { count, listed, numeral } from '@shared/words'
import { askNumber, choose, objection, pick, say, title, toggles } from '../../core/ask'
import { drawIn } from '../../core/draw-in'
import { areOpposed } from '../../core/fight'
import type { Procedure } from '../../core/procedure'
import { isFriend, tell, watchPenalty } from '../character/narrate'
import { gainEp, hasMana, mp, spendMp } from '../character/pools'
import { contest } from '../checks/contest'
import type { Contested } from '../checks/contest'
import { askModifier } from '../checks/modifier'
import { landBlow } from '../combat/blow'
import { flow } from '../combat/flow'
import { armed } from '../combat/stance'
import type { Stance } from '../combat/stance'
import { wielded } from '../inventory/belongings'
import type { Character, CharacterAction, Table } from '../model/game'
import { FAILED_SPELLS_COST_MP } from '../model/house-rules'
import { bandsAround, DEFAULT_TN } from '../model/outcome'
import { onsetOf } from '../model/spell'
import type { Spell } from '../model/spell'
import { namesOf, oneOrNobody } from '../prompts/people'
import { loseAp, readyToAct, spendAp, whyNotAct } from '../turns/action-points'
import { foesOf } from '../turns/others'
import {
  aidsFor,
  boostTerms,
  castingAp,
  castingTerms,
  drinkConcoctions,
  manaCost,
  whyNotCast,
} from './caster'
import { askChorus, bandedWith } from './chorus'
import { effectOf, rankOf, reachOf } from './describe'
import { takeEffect } from './impacts'
import type { Casting } from './impacts'
import { allSpells } from './spellbook'
import { askFactor, askTargets, resistanceOf } from './targets'

/** A casting as the dice leave it. */
interface Attempt extends Contested {
  /** By how much it beat each target's own TN, or the one TN if it has no target. */
  margins: number[]
  /** A Divergent spell met its first TN but not its second. */
  isHalved: boolean
}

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
    none: 'There are no spells.',
  })
}

/** Asks what helps the casting, and says what it will then cost. */
function* prepare({ table, caster, spell }: Casting): Procedure<string[]> {
  const { sheet } = caster
  const options = aidsFor(sheet, spell)
  const tucked = options.every(({ value }) => value === 'weather')
  const aids = yield* toggles({ key: 'aids', label: '', options, tucked })
  const isRitual = aids.includes('ritual')
  const cost = manaCost(sheet, spell)
  const time = isRitual ? count(cost, 'hour') : `${castingAp(sheet, spell, aids)} AP`
  const lack =
    cost > mp(sheet) ? ` ${caster.name} lacks ${cost - mp(sheet)} MP, which become EP.` : ''
  yield* say(`${cost} MP, ${time}. ${reachOf(spell)}.${lack}`, lack ? 'warn' : 'faint')
  const reason = whyNotCast(caster, spell, total(boostTerms(aids)))
  if (reason) yield* objection(table, 'beyond-them', reason)
  if (table.fight && isRitual)
    yield* objection(table, 'no-time', 'There is no time for a ritual in a fight.')
  return aids
}

/** Close magic: the spell is the caster's answer to an attack. */
function* askAssailant({ table, caster }: Casting): Procedure<Stance | undefined> {
  const from = table.fight ? foesOf(table, caster) : []
  const foe = yield* oneOrNobody({
    key: 'assailant',
    label: 'Cast to fend off',
    from,
    tucked: true,
  })
  return foe && armed(table, foe, caster, wielded(foe.sheet), [])
}

function* askSecondTn(spell: Spell, tn: number): Procedure<number> {
  if (!spell.descriptors.includes('Divergent')) return tn
  return yield* askNumber({
    key: 'second-tn',
    label: 'TN for the second Sphere',
    min: -20,
    max: 999,
    fallback: tn,
  })
}

/** One roll, against the assailant if there is one. Every other TN is read off the same dice. */
function* attempt(
  { table, caster, spell }: Casting,
  bonus: Term[],
  targets: Character[],
  assailant?: Stance,
): Procedure<Attempt> {
  const [first] = targets
  const own = first && resistanceOf(table, spell, first)
  const resistance = own ?? (yield* askFactor(spell))
  const tn = DEFAULT_TN + total(resistance)
  const secondTn = yield* askSecondTn(spell, tn)
  const terms = [...bonus, ...(yield* askModifier(caster))]
  const resister = assailant ?? { who: own ? first : caster, terms: resistance }
  const result = yield* contest({ who: caster, terms }, resister, {
    label: spell.name,
    bands: (against, { who }) =>
      who === caster
        ? bandsAround(against, 'Fails', 'Works')
        : bandsAround(against, 'Taken', 'Resists'),
  })
  const reached = result.margin + DEFAULT_TN + total(resister.terms)
  const tns = targets.map(
    (who) => DEFAULT_TN + total(resistanceOf(table, spell, who) ?? resistance),
  )
  return {
    ...result,
    margins: (first ? tns : [tn]).map((each) => reached - each),
    isHalved: secondTn > tn && reached <= secondTn,
  }
}

function payMana({ table, caster, spell }: Casting, aids: string[], helper = ''): string {
  const penaltyChange = watchPenalty(table, caster)
  const cost = manaCost(caster.sheet, spell)
  const isInEp = aids.includes('autophage')
  if (isInEp) gainEp(caster.sheet, cost)
  const ep = isInEp ? cost : spendMp(caster.sheet, cost)
  const paid = [
    ...(ep < cost || ep === 0 ? [`${cost - ep} MP`] : []),
    ...(ep > 0 ? [`${ep} EP`] : []),
  ]
  return ` It costs ${helper && `${helper} `}${listed(paid)}.${penaltyChange()}`
}

function* settle(
  casting: Casting,
  targets: Character[],
  result: Attempt,
  pay?: () => string,
): Procedure {
  const { table, caster, spell } = casting
  const { margins, isHalved } = result
  const tie =
    margins.includes(0) &&
    (yield* choose({ key: 'tie', label: 'A tie', options: TIE_OPTIONS, fallback: 'neither' }))
  const takes = margins.map((margin) => margin > 0 || (margin === 0 && tie === 'both'))
  const works = takes.includes(true)
  const spared = namesOf(targets.filter((_, index) => !takes[index]))
  const success = `${isHalved ? 'only its first half' : 'it'} works${spared && `, except on ${spared}`}`
  const outcome = works ? success : 'it fails'
  yield* say(`${numeral(result.total)}: ${outcome}.`, works === isFriend(caster) ? 'good' : 'bad')

  const price = pay && (works || table.houseRule(FAILED_SPELLS_COST_MP)) ? pay() : ''
  const aim = targets.length > 0 ? ` on ${namesOf(targets)}` : ''
  table.log({
    kind: table.fight ? 'fight' : 'roll',
    text: `${caster.name} casts ${spell.name}${aim}, and ${outcome}.${isFriend(caster) ? price : ''}`,
    who: [caster, ...targets],
    detail: `${result.working}.${price}`,
    tone: 'arcane',
    audience: onsetOf(spell) && !isFriend(caster) ? 'gm' : 'everyone',
  })
  const impacts = isHalved ? spell.impacts.slice(0, 1) : spell.impacts
  yield* takeEffect(
    { ...casting, spell: { ...spell, impacts } },
    targets.filter((_, index) => takes[index]),
  )
}

function* takeAim({ table, caster, spell }: Casting, usual?: string): Procedure<Character[]> {
  const targets = yield* askTargets(table, caster, spell, usual)
  const [first] = targets
  if (first && isViolent(spell) && areOpposed(caster, first))
    yield* drawIn(table, flow, [caster, first])
  return targets
}

/** A spell that alchemy lets loose. It has a bonus of its own, and costs nobody any MP. */
export function* release(casting: Casting, bonus: Term, usualTarget?: string): Procedure {
  const targets = yield* takeAim(casting, usualTarget)
  yield* settle(casting, targets, yield* attempt(casting, [bonus], targets))
}

function* cast(table: Table, caster: Character): Procedure {
  yield* title(`${caster.name} casts…`)
  const spell = yield* askSpell(table, caster)
  yield* title(`${caster.name} casts ${spell.name}`)
  const casting = { table, caster, spell }
  const aids = yield* prepare(casting)
  const assailant = yield* askAssailant(casting)
  if (!assailant) yield* readyToAct(table, caster)
  const targets = yield* takeAim(casting)

  const chorus = assailant ? [] : yield* askChorus(casting)
  const terms = bandedWith(casting, chorus, castingTerms(table, caster, spell, aids))
  const result = yield* attempt(casting, terms, targets, assailant)
  for (const who of chorus) spendAp(table, who, castingAp(who.sheet, spell, []))
  const pay = (): string =>
    payMana(casting, aids) +
    chorus.map((who) => payMana({ ...casting, caster: who }, [], who.name)).join('')
  drinkConcoctions(caster.sheet, spell, aids)
  const ap = castingAp(caster.sheet, spell, aids)
  if (assailant) loseAp(table, caster, ap)
  spendAp(table, assailant?.who ?? caster, assailant?.cost ?? ap)
  if (!assailant || result.margin >= 0) return yield* settle(casting, targets, result, pay)
  tell(table, [caster], `${caster.name} is cut short, and ${spell.name} fails.`)
  yield* landBlow(table, assailant, caster, -result.margin, result.working)
}

export const castAction: CharacterAction = {
  id: 'cast',
  label: 'Cast',
  icon: 'magic-swirl',
  key: 'M',
  group: 'Combat',
  offer: (table, who) =>
    hasMana(who.sheet) || who.sheet.spells.length > 0
      ? { cost: `${mp(who.sheet)} MP left`, whyNot: whyNotAct(table, who) }
      : undefined,
  run: cast,
}
