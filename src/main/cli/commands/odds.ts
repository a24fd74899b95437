import type { Command } from '../command'

export const oddsCommand: Command | undefined = undefined
