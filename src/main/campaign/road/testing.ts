/** A party on the Road, driven as the window would drive it. */
import type { ActionCall } from '@shared/calls'
import type { FieldValue } from '@shared/fields'
import { refuse } from '@shared/refusal'
import type { Overland } from '@shared/road/overland'
import type { Campaign } from '../campaign'
import { perform } from '../core/attempt'
import { newCampaign, type } from '../testing/campaigns'

const MAP: Overland = {
  shape: 'pointy',
  columns: 14,
  rows: 6,
  milesAHex: 5,
  terrain: 'forest',
  picture: null,
}

export class Party {
  readonly campaign: Campaign
  readonly ids: Record<string, string> = {}

  /** Each character's fields, by key. */
  constructor(cast: Record<string, Record<string, FieldValue>>, ruleset = 'bind') {
    this.campaign = newCampaign(ruleset)
    for (const [name, fields] of Object.entries(cast)) {
      this.ids[name] = this.campaign.request('character.create', { name, role: 'player' })
      this.set(name, fields)
    }
  }

  set(name: string, fields: Record<string, FieldValue>): this {
    for (const [field, value] of Object.entries(fields)) {
      this.campaign.request('character.set', { id: this.ids[name] ?? '', field, value })
    }
    return this
  }

  /** Returns what was logged. */
  type(...lines: string[]): string {
    return type(this.campaign, ...lines).join('\n')
  }

  /** With one entry of `dice` for each roll. Returns what was logged. */
  do(call: ActionCall | string, ...dice: (string | number)[]): string {
    const line =
      typeof call === 'string' ? this.campaign.request('bar.read', { line: call }) : { call }
    const next = ({ label }: { label: string }): string =>
      `${dice.shift() ?? refuse(`No dice for ${label}.`)}`
    const { table } = perform(this.campaign.dispatcher, line?.call ?? refuse('Unread.'), next)
    if (dice.length > 0) refuse(`Dice were left over: ${dice.join(', ')}.`)
    return table.entries.map(({ text }) => text).join('\n')
  }

  stats(name: string): Record<string, number | string> {
    const table = this.campaign.dispatcher.draft()
    const { ruleset } = table
    return ruleset.views.stats(table, table.character(this.ids[name] ?? ''))
  }

  get when(): string {
    const { date, moment } = this.campaign.request('road.clock')
    return `${date}, ${moment}`
  }

  /** Corrects the date to a month, counted from 0, and a day of it. */
  on(month: number, day: number): this {
    const { definition, today } = this.campaign.request('calendar.setup')
    this.campaign.request('calendar.adopt', { definition, today: { ...today, month, day } })
    return this
  }

  /** Starts at the west end of a road that runs along the top row of a forest. */
  onTheMap(map: Partial<Overland> = {}): this {
    const cells = Array.from({ length: MAP.columns }, (_, q) => ({ q, r: 0 }))
    this.campaign.request('overland.set', { map: { ...MAP, ...map } })
    this.campaign.request('overland.paint', { brush: 'road', cells })
    this.campaign.request('road.putGroup', { cell: { q: 0, r: 0 } })
    return this
  }
}
