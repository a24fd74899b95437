import { everyoneAbout } from '@main/rules/core/table'
import type { CampaignTable } from '../core/campaign-table'
import { namesOf, numberedName } from './names'

const NUMBER = / \d+$/

/** Each place numbers its own foes, so two Goblin 1s can meet. Whoever came later takes a new number. */
export function tellNamesakesApart(table: CampaignTable): void {
  const cast = everyoneAbout(table)
  const seen = new Set<string>()
  for (const who of cast.filter(({ role, drawnFrom }) => role === 'foe' && drawnFrom)) {
    const { name, trueName } = who
    if (seen.has(name)) {
      who.name = numberedName(name.replace(NUMBER, ''), namesOf(cast), false)
      if (trueName) who.trueName = trueName.replace(NUMBER, '') + NUMBER.exec(who.name)?.[0]
      const text = `Two are called ${name}, so the newcomer is now ${who.name}.`
      table.log({ kind: 'character', text, who: [who], audience: 'gm', tone: 'faint' })
    }
    seen.add(who.name)
  }
}
