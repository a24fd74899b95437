import type { Command } from '../command'

export const importCommand: Command | undefined = undefined
