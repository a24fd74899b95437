import { parse, resolve } from 'node:path'
import { createCampaign } from '@main/campaign/open'
import { checkGameAt } from '@main/exchange/game-file'
import { isGameFileName } from '@main/formats/games/game-file'
import { rulesetFor, rulesets } from '@main/rules'
import { LONGEST_NAME } from '@shared/characters'
import { refuse } from '@shared/refusal'
import { withArticle } from '@shared/words'
import type { Command } from './command'

const IDS = rulesets.map(({ id }) => id).join('|')

export const newCommand: Command = {
  usage: `FILE --ruleset ${IDS}|PATH.yaml [--sample]`,
  summary: 'Makes a campaign, empty or as the ruleset’s sample.',
  example: 'road.bothy --ruleset bind --sample',
  operands: [1, 1],
  options: {
    ruleset: { takes: 'ID', meaning: 'The game to be played, or the path of a game file.' },
    sample: { meaning: 'Starts with the sample’s characters and maps.' },
  },
  run({ operands: [file = ''], option, flag, print }) {
    const game = option('ruleset') ?? refuse(`Name a ruleset: --ruleset ${IDS}.`)
    const ruleset = isGameFileName(game) ? checkGameAt(game).ruleset : rulesetFor(game)
    const sample = flag('sample')
    const name = sample ? ruleset.sample.name : parse(file).name.slice(0, LONGEST_NAME)
    const path = resolve(file)
    createCampaign(path, { ruleset, name, sample }).close()
    print(`Made ${file}, ${withArticle(ruleset.name)} campaign.`, {
      path,
      name,
      ruleset: ruleset.id,
    })
  },
}
