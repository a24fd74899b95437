import { endOfWatch, SECONDS_A_WATCH, watchAt } from '../calendar/watches'
import type { Group } from '../road-state'
import type { Game } from '../table'
import type { Activity, Outing } from '../travel'
import { groundAhead, groupName, lodgingOf, membersOf, travellerOf } from './groups'
import { omensNow } from './road'
import type { Road } from './road'
import { enterInDiary, packsOf, takeFrom } from './stores'

/** The main group's questions have plain keys, so that the command bar can answer them. */
export const keyFor = ({ state }: Pick<Road, 'state'>, { id }: Group, name: string): string =>
  id === state.main.id ? name : `${name}-${id}`

/** How things stand for a group in the present watch. */
export function outingOf<G extends Game>(
  road: Road<G>,
  group: Group,
  activity: Activity,
): Outing<G> {
  const { table, travel, state } = road
  const members = membersOf(road, group)
  const watch = watchAt(travel, table.now)
  return {
    group,
    name: groupName(road, group),
    members,
    watch,
    share: (endOfWatch(table.now) - table.now + group.marched) / SECONDS_A_WATCH,
    activity,
    ground: groundAhead(road, group),
    lodging: lodgingOf(road, group),
    weather: state.weather,
    omens: omensNow(road),
    habits: group.habits,
    key: (name) => keyFor(road, group, name),
    traveller: (who) => travellerOf(state, who),
    note: (note) => void road.notes.push(note),
    use(store, wanted) {
      const used = takeFrom(road.table, packsOf(road, group), store, wanted)
      enterInDiary(road, store, { used, short: wanted - used })
      return used
    },
  }
}
