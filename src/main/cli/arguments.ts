import { parseArgs } from 'node:util'
import { refuse } from '@shared/refusal'
import type { Command, Invocation, Option } from './commands/command'

/** Stands in front of an operand such as "-1d4", which would otherwise be read as options. */
const SHIELD = '\0'

export const optionsOf = ({ options }: Command): Record<string, Option> => ({
  ...options,
  json: { meaning: 'Prints what a program can read.' },
})

export function invocationOf(name: string, command: Command, args: string[]): Invocation {
  const known = new Map(Object.entries(optionsOf(command)))
  const { values, positionals, tokens } = parseArgs({
    args: args.map((arg) => (/^-[\d(]|^-d[\d%f]/i.test(arg) ? SHIELD + arg : arg)),
    options: Object.fromEntries(
      [...known].map(([key, { takes, short }]) => [
        key,
        { type: takes ? ('string' as const) : ('boolean' as const), ...(short && { short }) },
      ]),
    ),
    // So that the complaints are ours, and name the way to help.
    strict: false,
    tokens: true,
  })
  for (const token of tokens) {
    if (token.kind !== 'option') continue
    const { rawName, value, inlineValue } = token
    const seeHelp = `See bothy ${name} --help.`
    const { takes } = known.get(token.name) ?? refuse(`There is no ${rawName} option. ${seeHelp}`)
    const hasValue = value !== undefined && (inlineValue || !/^-./.test(value))
    if (hasValue !== (takes !== undefined))
      refuse(`${rawName} ${takes ? 'needs a' : 'takes no'} value. ${seeHelp}`)
  }
  const [least, most] = command.operands
  if (positionals.length < least || positionals.length > most)
    refuse(`Usage: bothy ${name} ${command.usage}`)
  return {
    operands: positionals.map((operand) => operand.replace(SHIELD, '')),
    option: (key) => values[key]?.toString().replace(SHIELD, ''),
    flag: (key) => values[key] === true,
    print: (text, json) => console.log(values.json ? JSON.stringify(json) : text),
  }
}
