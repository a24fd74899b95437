/** The standard activities: each is a check with its traits, TN and results filled in. */
import { z } from 'zod'
import data from '@resources/bind/activities.json'
import type { Term } from '@shared/explained'
import { numeral, signed } from '@shared/words'
import { askNumber, pick, say, title, toggles } from '../../core/ask'
import { catalogue } from '../../core/catalogue'
import { addCoins } from '../../core/currency'
import type { Procedure } from '../../core/procedure'
import { brewElixir, concoct } from '../alchemy/brewing'
import { pairTerms } from '../character/bonus'
import { amountOf } from '../health/harm'
import type { Character, CharacterAction, Table } from '../model/game'
import type { Task } from '../model/task'
import { ATTRIBUTES, pairName } from '../model/traits'
import { askResistance, askTn, openTask } from './new-task'

const pair = { attribute: z.enum(ATTRIBUTES), skill: z.string() }

const activitySchema = z.object({
  name: z.string(),
  ...pair,
  /** By circumstance. The first is the usual one. */
  tns: z.array(z.object({ when: z.string().default(''), tn: z.int() })).min(1),
  /** Something counted, each of which adds to the TN. */
  scale: z.object({ label: z.string(), each: z.int(), usual: z.int() }).optional(),
  resistedBy: z.object(pair).optional(),
  helps: z.record(z.string(), z.int()).default({}),
  isSecret: z.boolean().default(false),
  note: z.string().default(''),
  /** The first whose least Margin is reached applies. "#" is the size of the Margin times `per`. */
  results: z
    .array(
      z.object({
        from: z.int().default(-99),
        text: z.string(),
        per: z.number().default(1),
        copper: z.string().optional(),
      }),
    )
    .default([]),
})

export type Activity = z.output<typeof activitySchema>

export const activities = catalogue(z.array(activitySchema), data)

export const tnText = ({ tns, scale, resistedBy }: Activity): string =>
  tns.map(({ when, tn }) => `${when} ${tn}`.trim()).join(', ') +
  (scale ? `, ${signed(scale.each)} × ${scale.label.toLowerCase()}` : '') +
  (resistedBy ? ` + their ${pairName(resistedBy)}` : '')

function* askDifficulty(table: Table, who: Character, activity: Activity): Procedure<Term[]> {
  const { tns, scale, resistedBy, helps } = activity
  const option = ({ when, tn }: Activity['tns'][number]): { value: string; label: string } => ({
    value: when,
    label: `${when} ${tn}`,
  })
  const place =
    tns.length > 1
      ? yield* pick({ key: 'when', label: 'Which', from: tns, option, fallback: tns[0] })
      : tns[0]
  const steps = scale
    ? scale.each *
      (yield* askNumber({
        key: 'scale',
        label: scale.label,
        min: 0,
        max: 50,
        fallback: scale.usual,
      }))
    : 0
  const against = yield* askTn((place?.tn ?? 0) + steps)
  const resister = resistedBy && (yield* askResistance(table, who, resistedBy, false))
  if (resister) against.push(...pairTerms(table, resister.who, resister.pair))
  const options = Object.entries(helps).map(([value, bonus]) => ({
    value,
    label: `${value}: TN ${signed(-bonus)}`,
  }))
  const chosen = options.length > 0 ? yield* toggles({ key: 'helps', label: '', options }) : []
  return [...against, ...chosen.map((source) => ({ source, value: -(helps[source] ?? 0) }))]
}

function* tellResults(table: Table, activity: Activity, task: Task): Procedure {
  for (const { ids, by, total } of task.attempts) {
    const margin = total - task.tn
    const result = activity.results.find(({ from }) => margin >= from)
    const who = table.character(ids[0] ?? '')
    if (!result?.text) continue
    let text = `${by} ${result.text.replace('#', numeral(Math.round(Math.abs(margin) * result.per)))}.`
    if (result.copper) {
      const copper = yield* amountOf(result.copper, 'Copper in the purse', who)
      addCoins(who.sheet.coins, { cp: copper })
      text += ` It holds ${copper} cp.`
    }
    table.log({ kind: 'roll', text, who: [who], audience: task.isSecret ? 'gm' : 'everyone' })
  }
}

export const activityAction: CharacterAction = {
  id: 'activity',
  label: 'Activity',
  icon: 'hammer-nails',
  group: 'Exploring',
  offer: () => ({}),
  *run(table, who) {
    const activity = yield* pick({
      key: 'activity',
      label: 'Activity',
      from: activities(),
      option: (each) => ({
        value: each.name,
        label: each.name,
        hint: `${pairName(each)}, TN ${tnText(each)}`,
      }),
    })
    yield* title(`${who.name}: ${activity.name}`)
    const craft = [concoct, brewElixir].find(({ label }) => label === activity.name)
    if (craft) return yield* craft.run(table, who)
    if (activity.note) yield* say(activity.note, 'faint')
    const against = yield* askDifficulty(table, who, activity)
    const task = yield* openTask(table, who, { ...activity, against, endsInPrize: true })
    yield* tellResults(table, activity, task)
  },
}
