import { resolve } from 'node:path'
import type { Campaign } from '@main/campaign/campaign'
import { openCampaign } from '@main/campaign/open'

export interface Invocation {
  /** What follows the command's name, apart from options. */
  operands: string[]
  /** The value of an option that takes one. */
  option(name: string): string | undefined
  flag(name: string): boolean
  /** Prints `json` on one line under --json, and `text` otherwise. */
  print(text: string, json: unknown): void
}

export interface Option {
  /** What help calls its value. Without one it is a flag. */
  takes?: string
  short?: string
  meaning: string
}

export interface Command {
  /** The arguments, as help shows them. */
  usage: string
  summary: string
  /** The least and the most operands. */
  operands: [number, number]
  options?: Record<string, Option>
  /** Its arguments in a line that works. */
  example: string
  run(invocation: Invocation): void | Promise<void>
}

/** Opens a campaign for the length of some work. Reading needs no lock, so the app may have it. */
export async function withCampaign<Result>(
  path: string,
  access: 'read' | 'write',
  work: (campaign: Campaign) => Result | Promise<Result>,
): Promise<Result> {
  const campaign = openCampaign(resolve(path), { readOnly: access === 'read' })
  try {
    return await work(campaign)
  } finally {
    campaign.close()
  }
}
