import type { TableAction } from '@main/rules/core/action'
import {
  askText,
  choose,
  confirm,
  pick,
  pickCharacter,
  say,
  title,
  toggles,
} from '@main/rules/core/ask'
import type { Character } from '@main/rules/core/character'
import { areOpposed } from '@main/rules/core/fight'
import { canAct, checkAble, living } from '@main/rules/core/incapacity'
import { byNearness } from '@main/rules/core/movement'
import { MOMENT_KEYS, MOMENTS } from '@main/rules/core/powers'
import type { Power } from '@main/rules/core/powers'
import type { Procedure } from '@main/rules/core/procedure'
import { POWER_ACTIONS } from '@shared/calls'
import type { ActionCall } from '@shared/calls'
import { LONGEST_NAME } from '@shared/characters'
import type { Tally } from '@shared/log'
import { refuse } from '@shared/refusal'
import { capitalised, folded, listed, rollCall } from '@shared/words'
import type { CampaignTable } from '../core/campaign-table'
import { asOneEntry } from '../core/one-entry'
import { askVictims } from '../groups/victims'
import { effectsIn } from './effects'
import { isAimed, playEffects } from './playing'

function* ownerIn(
  table: CampaignTable,
  { actor }: ActionCall,
  from: Character[],
): Procedure<Character> {
  return actor ? table.character(actor) : yield* pickCharacter({ key: 'actor', label: 'Who', from })
}

const withPowers = (table: CampaignTable): Character[] =>
  living(table).filter(({ powers }) => powers.length > 0)

const askPower = ({ name, powers }: Character): Procedure<Power> =>
  pick({
    key: 'power',
    label: 'Power',
    from: powers,
    tucked: true,
    none: `${name} has no powers.`,
    option: (power) => ({ value: power.name, label: power.name }),
    fallback: powers.length === 1 ? powers[0] : undefined,
  })

/** Opponents first and nearest first. One that follows on a hit is seldom for more than one. */
function* askTargets(
  table: CampaignTable,
  user: Character,
  { when }: Power,
): Procedure<Character[]> {
  const near = byNearness(table.board, user.id, living(table))
  const foes = near.filter((who) => areOpposed(user, who) && canAct(table, who))
  const from = [...foes, ...near.filter((who) => !foes.includes(who))]
  const fallback = foes.length === 1 ? foes[0] : undefined
  return yield* askVictims({ label: 'On', from, fallback, user, isSeldomSeveral: when === 'hit' })
}

function* use(table: CampaignTable, user: Character, power: Power): Procedure {
  const { name, text } = power
  yield* title(`${user.name}: ${name}`)
  if (text) yield* say(text)
  yield* checkAble(table, user, power.when === 'falls' ? 'nothing' : 'ability')
  const all = effectsIn(table, text)
  const options = all.map(({ words }) => ({ value: words, label: words }))
  const fallback = options.map(({ value }) => value)
  const kept =
    all.length > 0
      ? yield* toggles({ key: 'effects', label: 'Plays', options, fallback, tucked: true })
      : []
  const effects = all.filter(({ words }) => kept.includes(words))
  const targets =
    power.when === 'hit' || effects.some(isAimed) ? yield* askTargets(table, user, power) : []
  const used: Tally = { verb: 'used', what: name, amount: 1, who: user, isSecret: true }
  table.log({
    kind: table.fight ? 'fight' : 'character',
    audience: 'everyone',
    text: `${user.name} uses ${name}${targets.length > 0 ? ` on ${rollCall(targets)}` : ''}.`,
    detail: text || undefined,
    who: [user, ...targets],
    tallies: [used],
  })
  yield* playEffects(table, { user, targets, effects, isHalved: /\bhal(f|ves)\b/i.test(text) })
  yield* title(`${user.name}: ${name}`)
}

const usePower: TableAction<CampaignTable> = {
  id: POWER_ACTIONS.use,
  label: 'Use a power',
  *run(table, call) {
    const user = yield* ownerIn(table, call, withPowers(table))
    yield* asOneEntry(table, use(table, user, yield* askPower(user)))
  },
}

function* askWording(table: CampaignTable, old?: Power): Procedure<Power> {
  const name = capitalised(
    yield* askText({
      key: 'name',
      label: 'Name',
      placeholder: 'Paralysing touch',
      fallback: old?.name,
    }),
  )
  if (name.length > LONGEST_NAME) refuse(`A name can be ${LONGEST_NAME} letters long.`)
  const placeholder = '1d6 damage, and paralysed for 2 rounds'
  const typed = yield* askText({
    key: 'text',
    label: 'What it does',
    placeholder,
    isLong: true,
    fallback: old?.text || undefined,
  })
  const text = typed.replace(/\s+/g, ' ')
  const found = effectsIn(table, text).map(({ words }) => `“${words}”`)
  yield* found.length > 0
    ? say(`Bothy will play ${listed(found)}.`, 'plain')
    : say('It has no dice, check or condition, so using it will only be logged.')
  const options = MOMENT_KEYS.map((value) => ({ value, label: MOMENTS[value] }))
  const when = yield* choose({
    key: 'when',
    label: 'When',
    options,
    fallback: old?.when ?? 'hit',
    laidOut: true,
  })
  return { name, when, text }
}

/** The others in play who were drawn from the same entry of the bestiary, or from this one. */
function* askKin(table: CampaignTable, who: Character): Procedure<Character[]> {
  const kind = who.role === 'template' ? who.name : who.drawnFrom
  const kin = table
    .characters('foe')
    .filter((each) => each !== who && kind && each.drawnFrom === kind)
  const label = `Also for ${rollCall(kin)}`
  return kin.length > 0 && (yield* confirm({ key: 'kin', label, fallback: true })) ? kin : []
}

const writePower: TableAction<CampaignTable> = {
  id: POWER_ACTIONS.write,
  label: 'Add a power',
  *run(table, call) {
    const who = yield* ownerIn(table, call, living(table))
    const old = call.answers?.power === undefined ? undefined : yield* askPower(who)
    yield* title(old ? `Edit ${old.name}` : `A power for ${who.name}`)
    const power = yield* askWording(table, old)
    const isOld = ({ name }: Power): boolean => name === old?.name
    const isNamed = ({ name }: Power): boolean => folded(name) === folded(power.name)
    if (who.powers.some((each) => isNamed(each) && !isOld(each)))
      refuse(`${who.name} has a power called ${power.name} already.`)
    const owners = [who, ...(yield* askKin(table, who))]
    for (const { powers } of owners) {
      const at = powers.findIndex((each) => isNamed(each) || isOld(each))
      powers[at < 0 ? powers.length : at] = { ...power }
    }
    const text = `${rollCall(owners)}: ${power.name}, ${MOMENTS[power.when].toLowerCase()}, is ${old ? 'reworded' : 'added'}.`
    table.log({ kind: 'ruling', text, detail: power.text, who: owners, audience: 'gm' })
  },
}

const removePower: TableAction<CampaignTable> = {
  id: POWER_ACTIONS.remove,
  label: 'Remove a power',
  *run(table, call) {
    const who = yield* ownerIn(table, call, withPowers(table))
    const power = yield* askPower(who)
    who.powers = who.powers.filter((each) => each !== power)
    yield* title(`Remove ${power.name}`)
    table.log({
      kind: 'ruling',
      text: `${who.name} no longer has ${power.name}.`,
      who: [who],
      audience: 'gm',
    })
  },
}

export const powerActions = [usePower, writePower, removePower]
