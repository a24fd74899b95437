/** A character's Code, Stories and standing in the night guard, and the troupe's orders. */
import type { Block, Panel, Stat } from '@shared/blocks'
import type { Button } from '@shared/calls'
import { count } from '@shared/words'
import { listPanels } from '../../core/conditions/views'
import { textBlock } from '../../core/view-parts'
import { fineOwed } from '../guard/fines'
import { openMissions } from '../guard/missions'
import { money, whyNotPromoted } from '../guard/service'
import { codeOf } from '../model/codes'
import type { Character, Table } from '../model/game'
import type { Sheet } from '../model/sheet'

export function experienceBlocks(sheet: Sheet): Block[] {
  const { home, stories, causeSpent } = sheet
  const code = codeOf(sheet)
  const roots = home ? [`Surname: ${count(home.points, 'Story Point')} in ${home.town}`] : []
  const items = [...stories, ...roots].map((text) => ({ text }))
  const creed =
    code &&
    `Deeds that earn XP: ${code.deeds.join(' · ')}. Spent on ${code.cause}: ${money(causeSpent)}.`
  return [
    ...(creed ? [textBlock(creed)] : []),
    ...(items.length > 0 ? [{ kind: 'list', items } as const] : []),
  ]
}

export function guardPanel(table: Table, who: Character): Panel {
  const { rank, debt } = who.sheet
  const fine = fineOwed(table, who)
  const press = (label: string, id: string): Button => ({ label, call: { id, actor: who.id } })
  const stats: Stat[] = [
    { label: 'Rank', text: rank || 'none' },
    ...(debt > 0 ? [{ label: 'Debt', text: money(debt) }] : []),
    ...(fine > 0 ? [{ label: 'Fine', text: money(fine), tone: 'bad' } as const] : []),
  ]
  const buttons = [
    { ...press(rank ? 'Promote' : 'Volunteer', 'promote'), whyNot: whyNotPromoted(who) },
    ...(debt > 0 ? [press('Pay the temple', 'pay-debt')] : []),
    ...(fine > 0 ? [press('Pay the fine', 'pay-fine')] : []),
    press('Ask the jotter for kit', 'ask-jotter'),
  ]
  return {
    title: 'Night guard',
    blocks: [
      { kind: 'stats', look: 'inline', stats },
      { kind: 'buttons', buttons },
    ],
  }
}

export const missionPanels = (table: Table): Panel[] =>
  listPanels(
    'Orders',
    (table.fight ? [] : openMissions(table)).map(({ thread }) => ({
      text: thread.title,
      buttons: [{ label: 'End', call: { id: 'end-mission', answers: { mission: thread.id } } }],
    })),
  )
