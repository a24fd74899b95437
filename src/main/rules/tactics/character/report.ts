import { audienceFor } from '@main/rules/core/audience'
import type { GameEvent } from '@shared/log'
import type { Character, Table } from '../model/game'

type Extras = Partial<Pick<GameEvent, 'detail' | 'tone' | 'weight' | 'tallies' | 'audience'>>

export function report(table: Table, who: Character[], text: string, extras?: Extras): void {
  const audience = audienceFor(...who)
  table.log({ kind: table.fight ? 'fight' : 'character', text, who, audience, ...extras })
}
