/** Lines about gear, learning and XP. */
import { refuse } from '@shared/refusal'
import { folded } from '@shared/words'
import { stackNamed, withoutArticle } from '../core/items/naming'
import { named, someone } from '../core/phrase'
import type { Phrase } from '../core/phrase'
import { diceAhead, isDice, verbPhrase } from '../core/verb-phrase'
import { itemKey } from './character/equip'
import { isWorn } from './character/wear'
import { allLessons, DRAUGHT, isKit } from './model/catalogue'
import type { Skirmish, Table } from './model/game'

const changing = (verbs: [string, ...string[]], isOff: boolean): Phrase<Table> =>
  verbPhrase<Skirmish>({
    id: 'equip',
    verbs,
    instant: true,
    example: `osric ${verbs[0]} ${isOff ? 'shield' : 'dagger'}`,
    meaning: 'Declare Equip, or out of a fight do it.',
    object(words, { name, sheet }, table) {
      const typed = withoutArticle(words.join(' '))
      if (!typed) return { name: '…' }
      const gear = sheet.gear.filter((item) => isKit(item) && isWorn(item) === isOff)
      const fitting = gear.filter(({ size = sheet.size }) => size === sheet.size)
      const item =
        stackNamed(table, fitting, typed) ??
        stackNamed(table, gear, typed) ??
        refuse(`${name} has no “${typed}” ${isOff ? 'on' : 'packed'}.`)
      return { name: item.name, answers: { item: itemKey(sheet, item) } }
    },
  })

/** Before the plain "uses", which would only strike the draught off. */
const drinks = verbPhrase<Skirmish>({
  id: 'use',
  verbs: ['uses', 'use', 'drinks', 'drink'],
  instant: true,
  example: 'osric drinks draught',
  meaning: 'Declare a healing draught. It can go on “on gudrun”.',
  object(words, _who, table) {
    const line = folded(words.join(' '))
    const [said, after = ''] = /^(?:an? |the )?(?:healing )?draught(?: (.+))?$/.exec(line) ?? []
    if (!said) return undefined
    const rest = after.split(' ').filter(Boolean)
    const other = rest[0] === 'on' ? someone(rest.slice(1), table) : undefined
    const dice = other?.rest ?? rest
    if (!dice.every(isDice)) refuse(`“${after}” is neither someone here nor dice.`)
    return {
      name: `a ${DRAUGHT}${other ? ` on ${other.found.name}` : ''}`,
      answers: { item: 'draught', ...(other && { target: other.found.id }), ...diceAhead(dice) },
    }
  },
})

const learns = verbPhrase<Skirmish>({
  id: 'learn',
  verbs: ['learns', 'learn'],
  instant: true,
  example: 'osric learns spear',
  meaning: 'Spend points on a weapon, armour or spell.',
  object(words, { name, sheet }, table) {
    if (words.length === 0) return { name: '…' }
    const { found, rest = [] } = named(words, allLessons(table), (each) => [each.name]) ?? {}
    if (!found || rest.length > 0) refuse(`There is no “${words.join(' ')}” to learn.`)
    const lesson = found.name
    if (sheet.learned.includes(lesson)) refuse(`${name} has learned ${lesson} already.`)
    return { name: lesson, answers: { lesson } }
  },
})

const awards: Phrase<Table> = {
  example: 'award 400 xp',
  meaning: 'Share XP out among the players.',
  read(words) {
    const [, xp] = /^(?:award|share(?: out)?) (\d+) ?xp$/i.exec(words.join(' ')) ?? []
    if (!xp) return undefined
    const call = { id: 'award-xp', answers: { xp: Number(xp) } }
    return { summary: `Share ${xp} XP among the players`, call, instant: true }
  },
}

export const bookPhrases = [
  changing(['equips', 'equip', 'wields', 'draws', 'wears', 'puts on'], false),
  changing(['takes off', 'take off', 'unequips'], true),
  drinks,
  learns,
  awards,
]
