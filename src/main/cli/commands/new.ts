import { parse, resolve } from 'node:path'
import { createCampaign } from '@main/campaign/open'
import { rulesetFor, rulesets } from '@main/rules'
import { LONGEST_NAME } from '@shared/characters'
import { refuse } from '@shared/refusal'
import type { Command } from './command'

const IDS = rulesets.map(({ id }) => id).join('|')

export const newCommand: Command = {
  usage: `FILE --ruleset ${IDS} [--sample]`,
  summary: 'Makes a campaign, empty or as the ruleset’s sample.',
  example: 'road.bothy --ruleset bind --sample',
  operands: [1, 1],
  options: {
    ruleset: { takes: 'ID', meaning: 'The game to be played.' },
    sample: { meaning: 'Starts with the sample’s characters and maps.' },
  },
  run({ operands: [file = ''], option, flag, print }) {
    const ruleset = rulesetFor(option('ruleset') ?? refuse(`Name a ruleset: --ruleset ${IDS}.`))
    const sample = flag('sample')
    const name = sample ? ruleset.sample.name : parse(file).name.slice(0, LONGEST_NAME)
    const path = resolve(file)
    createCampaign(path, { ruleset: ruleset.id, name, sample }).close()
    print(`Made ${file}, a ${ruleset.name} campaign.`, { path, name, ruleset: ruleset.id })
  },
}
