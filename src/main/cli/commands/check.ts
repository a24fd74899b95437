import { checkCampaign } from '@main/campaign/check'
import { checkGameAt } from '@main/exchange/game-file'
import { isGameFileName } from '@main/formats/games/game-file'
import { refuse } from '@shared/refusal'
import { count } from '@shared/words'
import { withCampaign } from './command'
import type { Command } from './command'

export const checkCommand: Command = {
  usage: 'FILE',
  summary: 'Verifies a campaign, or a game file (.yaml) and its examples.',
  example: 'road.bothy',
  operands: [1, 1],
  run({ operands: [file = ''], print }) {
    if (isGameFileName(file)) {
      const { ruleset, examples, verdict } = checkGameAt(file)
      return print(verdict, { ok: true, name: ruleset.name, examples })
    }
    return withCampaign(file, 'read', (campaign) => {
      const problems = checkCampaign(campaign)
      if (problems.length > 0) {
        refuse(
          `${file} has ${count(problems.length, 'problem')}: ${problems.slice(0, 5).join(' ')}`,
        )
      }
      print(`${file} is sound.`, { ok: true })
    })
  },
}
