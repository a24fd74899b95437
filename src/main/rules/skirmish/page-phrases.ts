/** The rules have no checks, so a trap is a blow: our ruling is that it hits and hurts as one does. */
import { total } from '@shared/explained'
import { askNumber, roll, title } from '../core/ask'
import type { HarmRules } from '../core/harm'
import { whoRolls } from '../core/page-phrase'
import type { PagePhrase } from '../core/page-phrase'
import { bandsFor, markOf, takeDamage } from './combat/blow'
import type { Skirmish, Table } from './model/game'

const hazard: PagePhrase<Table> = {
  id: 'accuracy',
  example: 'accuracy 60%',
  isAgainst: true,
  pattern: () => String.raw`accuracy:? (?<after>\d{1,3})%?|(?<before>\d{1,3})% (?:accuracy|to hit)`,
  *run(table, { before, after = before }, selected) {
    const target = yield* whoRolls(table, selected)
    yield* title(`Does it hit ${target.name}?`)
    const range = { min: 0, max: 999, fallback: Number(after), tucked: true }
    const accuracy = yield* askNumber({ key: 'accuracy', label: 'Accuracy', ...range })
    const dodge = total(markOf(table, target).dodge)
    const terms = [
      { source: 'Accuracy', value: accuracy },
      { source: `${target.name}’s dodge`, value: -dodge },
    ]
    const bands = bandsFor(accuracy, dodge)
    const against = { label: 'target', terms }
    const thrown = yield* roll({
      key: 'to-hit',
      label: 'To hit',
      dice: '1d100',
      against,
      bands,
      gm: true,
    })
    const band = bands.findIndex(({ upTo = Infinity }) => thrown.total <= upTo)
    table.log({
      kind: 'roll',
      audience: 'everyone',
      text: `${target.name} ${['is hit', 'dodges', 'is missed'][band]}.`,
      detail: `${thrown.total} against ${total(terms)}`,
      who: [target],
    })
  },
}

export const pagePhrases = [hazard]

export const harm: HarmRules<Skirmish> = {
  take: (table, victim, damage) =>
    takeDamage(table, markOf(table, victim), damage, { opening: `${victim.name} is hurt` }),
}
