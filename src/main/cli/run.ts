import { once } from 'node:events'
import { parseArgs } from 'node:util'
import { refuse } from '@shared/refusal'
import { version } from '../../../package.json'
import type { Command } from './command'
import { checkCommand } from './commands/check'
import { doCommand } from './commands/do'
import { exportCommand } from './commands/export'
import { importCommand } from './commands/import'
import { newCommand } from './commands/new'
import { oddsCommand } from './commands/odds'
import { rollCommand } from './commands/roll'
import { showCommand } from './commands/show'
import { spawnApp } from './open-app'

const COMMANDS = new Map<string, Command | undefined>([
  ['new', newCommand],
  ['roll', rollCommand],
  ['odds', oddsCommand],
  ['do', doCommand],
  ['show', showCommand],
  ['import', importCommand],
  ['export', exportCommand],
  ['check', checkCommand],
])

const help = (): string =>
  [
    'bothy [FILE]\n    Opens the app.',
    ...[...COMMANDS].map(([name, each]) => `bothy ${name} ${each?.usage}\n    ${each?.summary}`),
    'Add --json to any command for output that a program can read.',
  ].join('\n')

/** Stands in front of an operand such as "-1d4", which would otherwise be read as options. */
const SHIELD = '\0'

function invoke(name: string, command: Command, args: string[]): Promise<void> | void {
  const usage = `Usage: bothy ${name} ${command.usage}`
  const options = { ...command.options, json: { type: 'boolean' as const } }
  const shielded = args.map((arg) => (/^-[\d(]|^-d[\d%f]/i.test(arg) ? SHIELD + arg : arg))
  const { values, positionals } = parseArgs({ args: shielded, options, allowPositionals: true })
  const given: Record<string, unknown> = values
  const [least, most] = command.operands
  if (positionals.length < least || positionals.length > most) refuse(usage)
  return command.run({
    operands: positionals.map((operand) => operand.replace(SHIELD, '')),
    option: (key) => (given[key] as string | undefined)?.replace(SHIELD, ''),
    flag: (key) => given[key] === true,
    print: (text, json) => console.log(given.json ? JSON.stringify(json) : text),
  })
}

async function openApp(args: string[]): Promise<void> {
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    refuse('The app needs a display. For what works without one, see bothy --help.')
  }
  const [status] = await once(spawnApp(args, 'inherit'), 'exit')
  process.exitCode = status ?? 1
}

export async function runCommandLine(args: string[]): Promise<void> {
  if (args.includes('--help') || args[0] === '-h' || args[0] === 'help') return console.log(help())
  if (args[0] === '--version') return console.log(version)
  const name = args.find((arg) => !arg.startsWith('-'))
  if (name === undefined || /\.bothy$/i.test(name)) return openApp(args)
  const command = COMMANDS.get(name) ?? refuse(`There is no “${name}” command. See bothy --help.`)
  return invoke(name, command, args.toSpliced(args.indexOf(name), 1))
}
