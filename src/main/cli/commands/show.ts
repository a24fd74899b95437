import { bestiary } from '@main/campaign/characters/bestiary'
import { scenes } from '@main/campaign/map/records'
import { roomsOf } from '@main/campaign/rooms/records'
import { ownItems } from '@main/campaign/content/entries'
import { dayOf } from '@main/rules/core/calendar/calendar'
import type { Character } from '@main/rules/core/character'
import { party } from '@main/rules/core/table'
import { roomName } from '@shared/map/rooms'
import { capitalised, count } from '@shared/words'
import { withCampaign } from './command'
import type { Command } from './command'

interface Shown {
  name: string
  stats: Record<string, number | string>
}

const line = ({ name, stats }: Shown): string =>
  `  ${name}: ${Object.entries(stats)
    .map((stat) => stat.join(' '))
    .join(', ')}`

const mapLine = ({
  name,
  rooms,
}: {
  name: string
  rooms: { key: string; title: string }[]
}): string => `  ${name}${rooms.length > 0 ? ': ' : ''}${rooms.map(roomName).join(', ')}`

export const showCommand: Command = {
  usage: 'FILE',
  summary:
    'Prints the date, the party, the foes in play, the bestiary, the maps and your own items.',
  example: 'road.bothy --json',
  operands: [1, 1],
  run: ({ operands: [file = ''], print }) =>
    withCampaign(file, 'read', (campaign) => {
      const table = campaign.dispatcher.draft()
      const { ruleset } = table
      const shown = (characters: Character[]): Shown[] =>
        characters.map((each) => ({ name: each.name, stats: ruleset.views.stats(table, each) }))
      const state = {
        name: campaign.request('campaign.name'),
        ruleset: ruleset.id,
        date: table.calendar.dateOf(dayOf(table.now)),
        party: shown(party(table)),
        foes: shown(table.characters('foe')),
        bestiary: shown(bestiary(table)),
        maps: table.records.all(scenes).map(({ id, name }) => ({
          name,
          rooms: roomsOf(table.records, id).map(({ key, title }) => ({ key, title })),
        })),
        items: ownItems(table).map(({ name }) => ({ name })),
      }
      const lines = [
        `${state.name} (${ruleset.name}), ${table.calendar.label(dayOf(table.now))}`,
        `${capitalised(ruleset.words.party)}:${state.party.length > 0 ? '' : ' nobody yet'}`,
        ...state.party.map(line),
        ...(state.foes.length > 0 ? ['Foes:', ...state.foes.map(line)] : []),
        `Bestiary: ${count(state.bestiary.length, 'creature')} (--json lists them)`,
        ...(state.maps.length > 0 ? ['Maps:', ...state.maps.map(mapLine)] : []),
        ...(state.items.length > 0
          ? [`Items: ${state.items.map(({ name }) => name).join(', ')}`]
          : []),
      ]
      print(lines.join('\n'), state)
    }),
}
