/** Paper outlasts a fight, a wound and a spell, so its numbers are worked out without them. */
import type { CampaignTable } from '@main/campaign/core/campaign-table'
import type { Character } from '@main/rules/core/character'
import type { Block, Card, Panel } from '@shared/blocks'

const rested = ({ ruleset }: CampaignTable, who: Character): Character => ({
  ...who,
  sheet: { ...who.sheet, ...ruleset.views.rested?.(who.sheet), effects: [] },
})

/** What ails them is still told, unless it ends with the fight. */
function afterTheFight(who: Character): Character {
  const effects = who.sheet.effects.filter(({ until }) => until !== 'round' && until !== 'fight')
  return { ...who, sheet: { ...who.sheet, effects } }
}

const namesake = <Named extends { label: string }>(all: Named[], one: Named): Named =>
  all.find(({ label }) => label === one.label) ?? one

/** The block, with the numbers that those others have. A gauge keeps the harm that it shows. */
function renumbered(block: Block, standing: Block[]): Block {
  const alike = <Of extends Block>({ kind }: Of): Of[] =>
    standing.filter((each): each is Of => each.kind === kind)
  switch (block.kind) {
    case 'stats': {
      const stats = alike(block).flatMap((each) => each.stats)
      return { ...block, stats: block.stats.map((stat) => namesake(stats, stat)) }
    }
    case 'lines': {
      const lines = alike(block).flatMap((each) => each.lines)
      return { ...block, lines: block.lines.map((line) => namesake(lines, line)) }
    }
    case 'gauges': {
      const whole = alike(block).flatMap((each) => each.gauges)
      const gauges = block.gauges.map((gauge) => {
        const { max } = namesake(whole, gauge)
        return { ...gauge, max, value: gauge.max > max ? Math.min(gauge.value, max) : gauge.value }
      })
      return { ...block, gauges }
    }
    case 'table':
      return alike(block).find(({ title }) => title === block.title) ?? block
    default:
      return block
  }
}

/** Their stat block, with boxes for gauges: a pencil can tick a box, but cannot shorten a bar. */
export function standingCard(table: CampaignTable, who: Character): Card {
  const { views } = table.ruleset
  const standing = views.statBlock(table, rested(table, who))
  const blocks = views
    .statBlock(table, afterTheFight(who))
    .blocks.map((block) => renumbered(block, standing.blocks))
    .map((block): Block => (block.kind === 'gauges' ? { ...block, look: 'boxes' } : block))
  return { ...standing, blocks }
}

export function standingPanels(table: CampaignTable, who: Character): Panel[] {
  const { views } = table.ruleset
  const standing = views.sheet(table, rested(table, who))
  return views
    .sheet(table, afterTheFight(who))
    .filter(({ isOffPaper }) => !isOffPaper)
    .map(({ title, blocks }) => {
      const same = standing.find((panel) => panel.title === title)?.blocks ?? []
      return { title, blocks: blocks.map((block) => renumbered(block, same)) }
    })
}
