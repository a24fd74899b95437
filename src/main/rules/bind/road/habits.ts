import type { Travel } from '../../core/travel'

export const FORAGING = 'foraging'
export const NO_LANDMARK = 'no-landmark'
export const EXPOSED = 'exposed'
export const NO_FIRE = 'no-fire'
export const UNDERGROUND = 'underground'

/** What stays true of a group until the Judge says otherwise. */
export const habits: Travel['habits'] = [
  {
    value: FORAGING,
    label: 'Forages on the march',
    hint: 'A mile less each Interval',
    isDiced: true,
  },
  {
    value: NO_LANDMARK,
    label: 'No landmark',
    hint: 'Off the road, someone must navigate',
    isDiced: true,
  },
  {
    value: EXPOSED,
    label: 'Exposed to the weather',
    hint: 'Snow, cold snaps and heatwaves cost EP',
  },
  { value: NO_FIRE, label: 'No fire', hint: 'In Sables, rest in camp sheds no EP' },
  {
    value: UNDERGROUND,
    label: 'Underground',
    hint: 'Always dark, no weather, and 1 MP an Interval',
  },
]
