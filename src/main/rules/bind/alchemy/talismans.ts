/** Spells made from Ingredients, by someone who needs no Sphere: cast at once, or kept in a Talisman. */
import { askText, confirm, pick, say, title } from '../../core/ask'
import { realName } from '../../core/item'
import { nested } from '../../core/nested'
import type { Procedure } from '../../core/procedure'
import { record } from '../character/narrate'
import { check } from '../checks/check'
import { tallied, useUp } from '../inventory/alchemicals'
import { newThing } from '../inventory/belongings'
import { release } from '../magic/cast'
import { effectOf, rankOf } from '../magic/describe'
import { allSpells, findSpell } from '../magic/spellbook'
import type { Character, Table } from '../model/game'
import { bindGoods } from '../model/item'
import type { Item } from '../model/item'
import { DEFAULT_TN } from '../model/outcome'
import { elementsOf, levelOf } from '../model/spell'
import type { Spell } from '../model/spell'
import type { Element } from '../model/traits'
import type { MenuItem } from '../prompts/menu'
import { produce } from './brewing'
import { mishap } from './mishaps'
import { RELICS } from './relics'
import { askWorkplace } from './workbench'

const STUDY = { attribute: 'intelligence', skill: 'academics' } as const
const BINDING: Element[] = ['fate', 'fate', 'water', 'water']
const BINDING_TN = 9

const letLoose = (table: Table, caster: Character, spell: Spell, value: number): Procedure =>
  nested('loosed', release({ table, caster, spell }, { source: 'Its level', value }))

/** Undefined after a mishap. `bonus` is the spell's level, or nothing on a tie. */
function* followRecipe(table: Table, who: Character, besides: Element[]) {
  const spell = yield* pick({
    key: 'spell',
    label: 'Spell',
    from: allSpells(table),
    option: (it) => ({ value: it.name, label: it.name, hint: `${rankOf(it)}. ${effectOf(it)}` }),
  })
  const level = levelOf(spell)
  const needed = [...elementsOf(spell).flatMap((it) => Array<Element>(level).fill(it)), ...besides]
  yield* title(`${who.name} prepares ${spell.name}`)
  yield* say(`It takes ${tallied('Ingredient', needed)}.`, 'faint')
  yield* useUp(table, who, 'Ingredient', needed)
  const extra = yield* askWorkplace()
  const isWary = yield* confirm({ key: 'clear', label: 'Gets clear first: TN +1', fallback: false })
  const tn = 6 + 3 * level + Number(isWary)
  const { margin } = yield* check(table, who, { name: spell.name, ...STUDY, tn, extra })
  if (margin >= 0) return { spell, extra, bonus: margin > 0 ? level : 0 }
  yield* mishap(table, who, { spheres: spell.spheres, level, isClear: isWary }, margin)
}

export const recipe: MenuItem = {
  id: 'cast-recipe',
  label: 'Cast from a recipe',
  hint: 'Ingredients stand in for Spheres and MP.',
  *run(table, who) {
    const made = yield* followRecipe(table, who, [])
    if (made) yield* letLoose(table, who, made.spell, made.bonus)
  },
}

export const makeTalisman: MenuItem = {
  id: 'make-talisman',
  label: 'Make a Talisman',
  hint: 'A recipe, with 2 Fate and 2 Water Ingredients to hold it.',
  *run(table, who) {
    const made = yield* followRecipe(table, who, BINDING)
    if (!made) return
    const { spell, extra, bonus } = made
    const { margin } = yield* check(table, who, {
      name: 'Binding it',
      ...STUDY,
      tn: BINDING_TN,
      extra,
    })
    if (margin <= 0) {
      record(table, 'roll', who, `${spell.name} slips from ${who.name}, and goes off now.`)
      return yield* letLoose(table, who, spell, bonus)
    }
    const asked = { key: 'trigger', label: 'Set off by', placeholder: 'Being snapped in two' }
    const trigger = (yield* askText({ ...asked, fallback: '' })) || undefined
    const name = `Talisman of ${spell.name}`.slice(0, 80).trim()
    const talisman = { level: bonus, spell: spell.name, trigger }
    const item: Item = {
      ...newThing(table, 'Talisman'),
      name,
      plural: `Talismans of ${spell.name}`,
      talisman,
    }
    yield* produce(table, who, item)
  },
}

/** One of the Judge's own that holds no listed spell is described, for them to apply. */
export function* setOff(table: Table, who: Character, item: Item): Procedure {
  if (!item.talisman) return
  const { level, spell: held = '' } = item.talisman
  const spell = findSpell(table, held)
  if (spell) return yield* letLoose(table, who, spell, level)
  const notes = table.content(bindGoods.items).called(realName(item))?.notes ?? ''
  const text = `${realName(item)} goes off, and is resisted at TN ${DEFAULT_TN + level}. ${notes}`
  table.log({ kind: 'roll', audience: 'gm', text: text.trim(), who: [who], tone: 'arcane' })
  const relic = RELICS[realName(item)]
  if (relic) yield* nested('loosed', relic({ table, who, level, name: realName(item), notes }))
}
