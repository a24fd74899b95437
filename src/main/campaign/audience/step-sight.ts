import { isKnown } from '@main/rules/core/audience'
import type { Character } from '@main/rules/core/character'
import type { NewEntry } from '@shared/log'
import type { CampaignTable } from '../core/campaign-table'
import { PlayersSight } from './sight'

/** What the GM typed is told as they chose, and a correction's lines have been judged already. */
const isByRules = ({ kind, retells }: NewEntry): boolean =>
  kind !== 'note' && kind !== 'scene' && !retells

/** Whom the players could see before a step that is about to be committed, and after it. */
export class StepSight {
  readonly after: PlayersSight
  /** The step's entries that the rules wrote. */
  readonly byRules: NewEntry[]
  private earlier?: PlayersSight

  constructor(table: CampaignTable) {
    this.after = new PlayersSight(table)
    this.byRules = table.entries.filter(isByRules)
  }

  get before(): PlayersSight {
    const { drafts, records } = this.after.table
    return (this.earlier ??= new PlayersSight(drafts.draft(records.source)))
  }

  /** Even if the step has removed them. */
  characterWith(id: string): Character | undefined {
    return this.after.table.find(id) ?? this.before.table.find(id)
  }

  /** Someone who runs out of view is seen to go. */
  witnesses({ id }: Character): boolean {
    const sees = (sight: PlayersSight): boolean => {
      const who = sight.table.find(id)
      return who !== undefined && sight.sees(who)
    }
    return sees(this.after) || sees(this.before)
  }

  /** Perhaps from out of sight: the party knows who shoots at them from the fog. */
  recognises(who: Character): boolean {
    return isKnown(who) && !this.after.isHiding(who)
  }
}
