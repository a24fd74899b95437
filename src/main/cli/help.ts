import { optionsOf } from './arguments'
import type { Command } from './commands/command'

const synopsis = (name: string, { usage, summary }: Command): string =>
  `bothy ${name} ${usage}\n    ${summary}`

export const overview = (commands: Map<string, Command>): string =>
  [
    'bothy [FILE.bothy]\n    Opens the app.',
    ...[...commands].map(([name, command]) => synopsis(name, command)),
    '',
    'Add --json to any command for output that a program can read, or --help for its options.',
  ].join('\n')

export function helpOn(name: string, command: Command): string {
  const options = Object.entries(optionsOf(command)).map(([key, { takes, short, meaning }]) => ({
    typed: [short && `-${short},`, `--${key}`, takes].filter(Boolean).join(' '),
    meaning,
  }))
  const widest = Math.max(...options.map(({ typed }) => typed.length))
  return [
    synopsis(name, command),
    '',
    ...options.map(({ typed, meaning }) => `    ${typed.padEnd(widest)}  ${meaning}`),
    '',
    `For example: bothy ${name} ${command.example}`,
  ].join('\n')
}
