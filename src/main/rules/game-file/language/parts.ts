/** The pieces that several sections of a game file share. Descriptions reach editors' completion. */
import { z } from 'zod'
import { LONGEST_NAME } from '@shared/characters'

export const formula = z.union([z.string().max(600), z.number(), z.boolean()])
export const words = z.string().max(20_000)
export const name = z.string().trim().min(1).max(LONGEST_NAME)
export const plainValue = z.union([words, z.number(), z.boolean()])
export const flag = (meaning: string): z.ZodDefault<z.ZodBoolean> =>
  z.boolean().default(false).describe(meaning)

export const key = z
  .string()
  .regex(
    /^[a-z][A-Za-z0-9]{0,39}$/,
    'must be one word that starts with a small letter, like maxHp. Inside { }, a formula with a comma needs quotation marks',
  )

export const mapOf = <Value extends z.ZodType>(
  keys: z.ZodString,
  value: Value,
): z.ZodDefault<z.ZodRecord<z.ZodString, Value>> => z.record(keys, value).default({})

export const duration = z
  .string()
  .regex(
    /^(fight|[1-9]\d{0,2} (round|minute|hour|day|week)s?)$/,
    'must be a time such as “3 rounds”, “10 minutes”, “1 hour”, “2 days” or “1 week”',
  )

const formulas = z.record(key, formula)

const step = z.strictObject({
  if: formula.optional().describe('The rest of this step happens only if this is true.'),
  on: z
    .literal('target')
    .optional()
    .describe('The step happens to the target, who is “you” in it.'),
  roll: formula.optional().describe('Dice to roll. The result is then “total”.'),
  run: key.optional().describe('A check, rest or action. Its result is then “passed” and “total”.'),
  using: name.optional().describe('Which of the choices of what is run.'),
  with: formulas.optional().describe('Answers to what it would ask, or what the button’s would.'),
  let: formulas.optional().describe('Names values for the steps that follow.'),
  set: formulas.optional().describe('Changes gauges and fields.'),
  supply: z
    .record(name, formula)
    .optional()
    .describe('Uses of an item gained, or if negative spent.'),
  pay: formulas.optional().describe('Coins paid, with change made, or if negative gained.'),
  add: name.optional().describe('A condition that begins.'),
  end: name.optional().describe('A condition that ends.'),
  harm: formula.optional().describe('Damage, which goes through the harm rules.'),
  say: words.optional().describe('A line for the log.'),
  remind: words.optional().describe('A line for the GM alone.'),
  button: key.optional().describe('A check, rest or action to offer beside the reminder.'),
  get then() {
    return z.array(step).optional().describe('More steps.')
  },
  get else() {
    return z.array(step).optional().describe('Steps for when “if” is false.')
  },
})

export const steps = z.array(step).default([])

export const question = z.strictObject({
  label: name.optional(),
  kind: z.enum(['number', 'flag', 'choice']).default('number'),
  default: formula
    .optional()
    .describe('A formula, or one of the options. Without one, it must be answered.'),
  options: z.array(name).default([]),
  min: z.int().default(-999),
  max: z.int().default(9999),
  tucked: flag('Kept behind More.'),
})

const outcome = z.strictObject({
  label: name,
  upTo: formula.optional().describe('It comes of a total of this or less.'),
  when: formula
    .optional()
    .describe('It comes if this is true. The first outcome that fits is taken.'),
  tone: z
    .enum(['good', 'warn', 'bad', 'plain'])
    .default('plain')
    .describe('Good and warn count as passed.'),
  say: words.default('').describe('What it means, for the log.'),
  damage: z
    .enum(['none', 'full', 'double dice'])
    .optional()
    .describe('Of an attack. Left out, an outcome that passes does full damage.'),
  do: steps,
})

/** All that leads up to a roll, and what can come of it. */
export const rollShape = {
  using: z
    .union([z.array(key), z.record(name, formula)])
    .default([])
    .describe('Numbers to choose from. The chosen one is “stat”, and its name “choice”.'),
  ask: mapOf(key, question).describe('Questions, whose answers formulas can use.'),
  dice: formula.optional().describe('Such as 2d6 or $(pool)d6cs>=5. Their result is “roll”.'),
  add: formula.optional().describe('Added to the dice to make “total”.'),
  against: formula
    .optional()
    .describe('The number to reach or stay under, which is then “against”.'),
  outcomes: z.array(outcome).default([]),
  do: steps.describe('What happens, after any outcome’s own steps.'),
}

export type Source = z.output<typeof formula>
export type StepSpec = z.output<typeof step>
export type QuestionSpec = z.output<typeof question>
export type RollSpec = z.output<z.ZodObject<typeof rollShape>>
