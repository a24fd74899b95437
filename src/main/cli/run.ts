import { loadAllRules } from '@main/rules'
import { refuse } from '@shared/refusal'
import { version } from '../../../package.json'
import { invocationOf } from './arguments'
import type { Command } from './commands/command'
import { checkCommand } from './commands/check'
import { doCommand } from './commands/do'
import { exportCommand } from './commands/export'
import { findCommand } from './commands/find'
import { importCommand } from './commands/import'
import { newCommand } from './commands/new'
import { oddsCommand } from './commands/odds'
import { rollCommand } from './commands/roll'
import { showCommand } from './commands/show'
import { helpOn, overview } from './help'
import { openApp } from './commands/open-app'

const COMMANDS = new Map<string, Command>([
  ['new', newCommand],
  ['roll', rollCommand],
  ['odds', oddsCommand],
  ['do', doCommand],
  ['show', showCommand],
  ['find', findCommand],
  ['import', importCommand],
  ['export', exportCommand],
  ['check', checkCommand],
])

export async function runCommandLine(args: string[]): Promise<void> {
  if (args[0] === '--version' || args[0] === '-v') return console.log(version)
  const [name, subject] = args.filter((arg) => !arg.startsWith('-'))
  if (name === 'help' || args.includes('--help') || args.includes('-h')) {
    const topic = (name === 'help' ? subject : name) ?? ''
    const command = COMMANDS.get(topic)
    return console.log(command ? helpOn(topic, command) : overview(COMMANDS))
  }
  if (name === undefined || /\.bothy$/i.test(name)) return openApp(args)
  const command = COMMANDS.get(name) ?? refuse(`There is no “${name}” command. See bothy --help.`)
  await loadAllRules()
  return command.run(invocationOf(name, command, args.toSpliced(args.indexOf(name), 1)))
}
