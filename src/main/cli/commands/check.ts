import { checkCampaign } from '@main/campaign/check'
import { refuse } from '@shared/refusal'
import { count } from '@shared/words'
import { withCampaign } from './command'
import type { Command } from './command'

export const checkCommand: Command = {
  usage: 'FILE',
  summary: 'Verifies a campaign.',
  example: 'road.bothy',
  operands: [1, 1],
  run: ({ operands: [file = ''], print }) =>
    withCampaign(file, 'read', (campaign) => {
      const problems = checkCampaign(campaign)
      if (problems.length > 0) {
        refuse(
          `${file} has ${count(problems.length, 'problem')}: ${problems.slice(0, 5).join(' ')}`,
        )
      }
      print(`${file} is sound.`, { ok: true })
    }),
}
