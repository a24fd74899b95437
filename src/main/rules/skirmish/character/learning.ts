import { audienceFor } from '@main/rules/core/audience'
import { capitalised, count, listed } from '@shared/words'
import type { CharacterAction } from '../../core/action'
import { confirm, objection, pick, title } from '../../core/ask'
import { isPc } from '../../core/character'
import { realName } from '../../core/item'
import { stow } from '../../core/items/stacks'
import { offerIf } from '../../core/offer'
import { allLessons, kit } from '../model/catalogue'
import type { Lesson } from '../model/catalogue'
import type { Character, Table } from '../model/game'
import { LEARNING_PLACE, MUST_OWN } from '../model/house-rules'
import { levelOf, points } from './numbers'
import { outfitting, putOn, whyUnfit } from './wear'

const owns = ({ sheet }: Character, { name }: Lesson): boolean =>
  sheet.gear.some((item) => realName(item) === name)

/** A character who is still being made is given one of each item learned. */
const isNew = ({ sheet }: Character): boolean => sheet.xp === 0 && levelOf(sheet) === 1

export const hasPrerequisite = ({ sheet }: Character, { needs }: Lesson): boolean =>
  needs.length === 0 || needs.some((name) => sheet.learned.includes(name))

/** Class never forbids anything: cost alone steers the choice. Monsters pay nothing. */
export function whyNotLearn(table: Table, learner: Character, lesson: Lesson): string | undefined {
  if (!isPc(learner)) return undefined
  const { name, school, cost, needs } = lesson
  const left = points(table, learner.sheet, school)
  if (!hasPrerequisite(learner, lesson))
    return `${capitalised(name)} needs ${listed(needs, 'or')} first.`
  if (cost > left)
    return `${capitalised(name)} costs ${count(cost, `${school} point`)}, and ${learner.name} has ${left}.`
  if (
    school !== 'spell' &&
    table.houseRule(MUST_OWN) &&
    !owns(learner, lesson) &&
    !isNew(learner)
  ) {
    return `${learner.name} must own the ${name} to learn it.`
  }
  if (table.fight?.fighters.includes(learner.id)) return 'Nothing can be learned during a fight.'
}

/** Returns whether the item came with it. */
export function acquire(table: Table, learner: Character, lesson: Lesson): boolean {
  const { sheet } = learner
  sheet.learned.push(lesson.name)
  if (lesson.school === 'spell' || !isNew(learner) || owns(learner, lesson)) return false
  const item = stow(
    sheet.gear,
    outfitting.fitted(sheet, kit.make(table.content(kit.items).get(lesson.name))),
  )
  if (!whyUnfit(learner, item)) putOn(sheet, item)
  return true
}

export const learn: CharacterAction<Table> = {
  id: 'learn',
  label: 'Learn',
  icon: 'spell-book',
  group: 'Advance',
  needs: 'life',
  offer: (table, actor) => offerIf(isPc(actor) && !table.fight),
  *run(table, actor) {
    const { sheet } = actor
    const open = allLessons(table).filter(({ name }) => !sheet.learned.includes(name))
    const isBarred = (lesson: Lesson): number => Number(Boolean(whyNotLearn(table, actor, lesson)))
    const lesson = yield* pick({
      key: 'lesson',
      label: 'Weapon, armour or spell',
      from: open.sort((a, b) => isBarred(a) - isBarred(b)),
      option: (each) => ({
        value: each.name,
        label: capitalised(each.name),
        hint: count(each.cost, `${each.school} point`),
        whyNot: whyNotLearn(table, actor, each),
      }),
      none: `${actor.name} has learned everything.`,
    })
    const { name, school, cost } = lesson
    yield* title(`${actor.name} learns ${name}`)
    const reason = whyNotLearn(table, actor, lesson)
    if (reason) yield* objection(table, 'unready', reason)
    if (isPc(actor) && !isNew(actor) && table.houseRule(LEARNING_PLACE) === 'guild') {
      const isThere = yield* confirm({ key: 'guild', label: 'At a guild', fallback: false })
      if (!isThere) yield* objection(table, 'no-guild', 'Skill points are spent at a guild.')
    }

    const isGiven = acquire(table, actor, lesson)
    const price = isPc(actor) ? ` for ${count(cost, `${school} point`)}` : ''
    const text = `${actor.name} learns ${name}${price}${isGiven ? ', and starts with one' : ''}.`
    table.log({
      kind: 'character',
      text,
      who: [actor],
      audience: audienceFor(actor),
    })
  },
}
