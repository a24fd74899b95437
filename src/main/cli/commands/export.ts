import type { Command } from '../command'

export const exportCommand: Command | undefined = undefined
