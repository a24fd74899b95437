import { handouts } from '@main/campaign/paper/handouts'
import { publicHandout, STYLE_NAMES } from '@shared/print/handouts'
import { capitalised } from '@shared/words'
import { repeated, titleOf } from './printable'
import type { Printable } from './printable'

export const handoutPages: Printable = {
  choices: ({ records }) =>
    records.all(handouts).map(({ id, title, givenAt }) => ({
      id,
      label: title,
      group: givenAt === null ? 'Not given yet' : 'Given',
      isUsual: givenAt === null,
    })),

  compose({ records }, { ids, copies }) {
    const chosen = ids.map((id) => publicHandout(records.get(handouts, id)))
    const titles = chosen.map(({ title, style }) => title || capitalised(STYLE_NAMES[style]))
    return {
      title: titleOf(titles, 'Handouts'),
      matter: { kind: 'handouts', handouts: repeated(chosen, copies) },
    }
  },
}
