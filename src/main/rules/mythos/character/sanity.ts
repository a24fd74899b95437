/** Sanity Points: handed out each game night, and lost if they are not spent by its end. */
import { count, listed } from '@shared/words'
import { askNumber, askText, objection } from '../../core/ask'
import type { Procedure } from '../../core/procedure'
import type { Character, Table } from '../model/game'
import { nightlySanity } from '../model/house-rules'
import { curableMadness, loseMadness } from './madness'
import { advance, improvable, pickSkill } from './skills'

export const HALF_STEP_COST = 4
export const RECOVERY_COST = 2

const atTheTable = (table: Table): Character[] =>
  table
    .characters('player')
    .filter(
      ({ presence, sheet }) => presence !== 'away' && !sheet.isDead && sheet.fate !== 'retired',
    )

export function* beginNight(table: Table): Procedure {
  const sanity = table.houseRule(nightlySanity)
  for (const { sheet } of atTheTable(table)) sheet.sanity = sanity
  table.log({
    kind: 'session',
    audience: 'everyone',
    text: `Each Investigator has ${count(sanity, 'Sanity Point')}.`,
  })
}

/** Unless the player says otherwise, points go to Damage, then Madness, then a Skill. */
function* cashIn(table: Table, actor: Character): Procedure {
  const { sheet, name, id } = actor
  const row = `${name}: ${sheet.sanity} Sanity`
  function* buy(
    key: string,
    label: string,
    cost: number,
    wanted: number,
    usual = wanted,
  ): Procedure<number> {
    const max = Math.min(wanted, Math.floor(sheet.sanity / cost))
    if (max === 0) return 0
    const fallback = Math.min(max, usual)
    const bought = yield* askNumber({ key: `${key}-${id}`, label, row, min: 0, max, fallback })
    sheet.sanity -= bought * cost
    return bought
  }

  // A Skill is asked about first, so that it is on offer however hurt they are.
  const skills = improvable(actor)
  const spare = sheet.sanity - RECOVERY_COST * (sheet.damage + curableMadness(actor))
  const usual = Math.max(0, Math.floor(spare / HALF_STEP_COST))
  const most = skills.length && Infinity
  const halfSteps = yield* buy('steps', 'Half-steps', HALF_STEP_COST, most, usual)
  const damage = yield* buy('damage', 'Damage healed', RECOVERY_COST, sheet.damage)
  const madness = yield* buy('madness', 'Madness lost', RECOVERY_COST, curableMadness(actor))
  sheet.damage -= damage
  loseMadness(actor, madness)
  if (halfSteps > 0) advance(table, actor, yield* pickSkill(skills, `skill-${id}`, row), halfSteps)

  const news = [
    damage > 0 && `heals ${damage} Damage`,
    madness > 0 && `loses ${madness} Madness`,
    sheet.sanity > 0 && `lets ${sheet.sanity} Sanity go unspent`,
  ].filter((each) => each !== false)
  if (news.length > 0)
    table.log({
      kind: 'character',
      audience: 'everyone',
      text: `${name} ${listed(news)}.`,
      who: [actor],
    })
  sheet.sanity = 0
}

export function* endNight(table: Table): Procedure {
  for (const actor of atTheTable(table)) if (actor.sheet.sanity > 0) yield* cashIn(table, actor)
}

export function* awardSanity(table: Table, actor: Character): Procedure {
  const label = 'Sanity Points'
  const amount = yield* askNumber({ key: 'amount', label, min: 1, max: 20, fallback: 1 })
  actor.sheet.sanity += amount
  const text = `${actor.name} is awarded ${amount} Sanity, and has ${actor.sheet.sanity}.`
  table.log({ kind: 'character', audience: 'everyone', text, tone: 'good', who: [actor] })
}

export const whyNoSanity = ({ name, sheet }: Character): string | undefined =>
  sheet.sanity > 0 ? undefined : `${name} has no Sanity Points left.`

export function* useTrait(table: Table, actor: Character): Procedure {
  const whyNot = whyNoSanity(actor)
  if (whyNot) yield* objection(table, 'no-sanity', whyNot)
  const trait = yield* askText({ key: 'trait', label: 'Trait', fallback: 'a special Trait' })
  actor.sheet.sanity = Math.max(0, actor.sheet.sanity - 1)
  const text = `${actor.name} spends 1 Sanity on ${trait}.`
  table.log({ kind: 'character', audience: 'everyone', text, who: [actor] })
}
