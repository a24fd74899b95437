import type { ActionGroup, Likeness } from './characters'
import { group, takes } from './request'

export interface GroupView {
  members: Likeness[]
  /** What any of them can do, for all who can. */
  actions: ActionGroup[]
}

export const groupRequests = {
  'group.actions': takes({ ids: group }).gives<GroupView>(),
}
