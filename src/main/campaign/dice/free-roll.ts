import type { TableAction } from '@main/rules/core/action'
import { askText, confirm, roll, show, title } from '@main/rules/core/ask'
import { describeDice } from '@main/rules/core/dice/describe'
import { oddsOf } from '@main/rules/core/dice/odds'
import { oddsBlocks } from '@main/rules/core/dice/odds-chart'
import { parsed, parseDice } from '@main/rules/core/dice/parse'
import type { Phrase } from '@main/rules/core/phrase'
import { DICE_AHEAD } from '@shared/calls'
import { listed, numeral } from '@shared/words'
import type { CampaignTable } from '../core/campaign-table'

export const freeRoll: TableAction<CampaignTable> = {
  id: 'roll-dice',
  label: 'Roll dice',
  *run(table) {
    const dice = yield* askText({ key: 'expression', label: 'Dice', tucked: true })
    const understood = describeDice(parsed(dice))
    yield* title(`Roll ${understood}`)
    yield* show({ blocks: oddsBlocks(oddsOf(parsed(dice))) })
    const isSecret = yield* confirm({ key: 'secret', label: 'Secret', fallback: false })
    const { total, faces } = yield* roll({ key: 'roll', label: 'Dice showed', dice })
    table.log({
      kind: 'roll',
      text: `Rolled ${understood}: ${numeral(total)}.`,
      detail: faces.length > 0 ? `The dice showed ${listed(faces.map(numeral))}.` : undefined,
      audience: isSecret ? 'gm' : 'everyone',
    })
  },
}

const STARTS_WITH_DICE = /^(floor|ceil|round|abs)?[\d\s({+*/−-]*d(\d|%|f\b)/i

export const freeRollPhrase: Phrase<CampaignTable> = {
  example: '2d6+3',
  meaning: 'Roll any dice, or see their odds. “2d6+3: 7” gives what real dice showed.',
  read(_words, _context, line) {
    const asked = /^(?:roll|r|odds)\s+(.*)/i.exec(line)?.[1]
    if (asked === undefined && !STARTS_WITH_DICE.test(line)) return
    const [, expression = '', showed = ''] = /^(.*?)(?::([^\]]*))?$/.exec(asked ?? line) ?? []
    return {
      summary: `Roll ${describeDice(parseDice(expression))}`,
      call: { id: freeRoll.id, answers: { expression, [DICE_AHEAD]: showed } },
      instant: true,
    }
  },
}
