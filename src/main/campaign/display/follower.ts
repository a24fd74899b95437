/** Where a fitted view looks as a map is explored. It keeps its zoom, and pans only when it must. */
import type { Point } from '@shared/geometry/grid'
import { boxAround, middleOf, overlapOf, widened } from '@shared/geometry/plane'
import type { Box } from '@shared/geometry/plane'
import { boxOfRegion, without } from '@shared/geometry/region'
import type { Exploration } from '../audience/stage'

/** A map up to this size is shown whole from the start. Of a larger one, this much still reads from afar. */
const USUAL_CELLS = { width: 38, height: 24 }

/** What is known is shown whole at first, unless it is so much more that tokens would be specks. */
const MOST_STRETCH = 1.5

/** How much is kept in view round whoever moves. */
const ELBOW_CELLS = 3

const AXES = [
  ['x', 'width'],
  ['y', 'height'],
] as const

/** Where to start a stretch so that it is centred on a spot, as far as it can be within another. */
function startOf(length: number, middle: number, least: number, room: number): number {
  if (length >= room) return least + (room - length) / 2
  return Math.max(least, Math.min(least + room - length, middle - length / 2))
}

const spillOf = (box: Box, view: Box, at: 'x' | 'y', size: 'width' | 'height'): number =>
  Math.max(view[at] - box[at], box[at] + box[size] - view[at] - view[size])

function firstBox({ known, whole, party }: Exploration): Box {
  const isVast = AXES.some(([, size]) => known[size] > MOST_STRETCH * USUAL_CELLS[size])
  const wanted = isVast && party.length > 0 ? widened(boxAround(party), ELBOW_CELLS) : known
  const box = { ...whole }
  for (const [at, size] of AXES) {
    box[size] = Math.min(whole[size], Math.max(wanted[size], USUAL_CELLS[size]))
    box[at] = startOf(box[size], middleOf(wanted)[at], whole[at], whole[size])
  }
  return box
}

/** Round those of the party who have moved, or else round what the GM has uncovered by hand. */
function newsOf(before: Exploration, { party, uncovered, whole }: Exploration): Box | null {
  const isNew = ({ x, y }: Point): boolean => !before.party.some((at) => at.x === x && at.y === y)
  const moved = party.filter(isNew)
  if (moved.length > 0) return overlapOf(whole, widened(boxAround(moved), ELBOW_CELLS))
  if (!uncovered || !before.uncovered || uncovered === before.uncovered) return null
  const lifted = boxOfRegion(without(uncovered, before.uncovered))
  return lifted && overlapOf(whole, lifted)
}

export class Follower {
  /** What is fitted to the screen. Its size never changes by itself. */
  box: Box

  constructor(private last: Exploration) {
    this.box = firstBox(last)
  }

  /** At the GM's word. */
  fit(): void {
    this.box = this.last.known
  }

  /** `view` is all that the screen shows at present. */
  follow(next: Exploration, view: Box): void {
    const { known, whole } = next
    const news = newsOf(this.last, next)
    this.last = next
    for (const [at, size] of AXES) {
      const wanted = known[size] <= view[size] ? known : news
      if (!wanted || spillOf(wanted, view, at, size) < 1e-6) continue
      const start = startOf(view[size], middleOf(wanted)[at], whole[at], whole[size])
      this.box = { ...this.box, [at]: this.box[at] + start - view[at] }
    }
  }
}
