import { refuse } from '@shared/refusal'
import { listed } from '@shared/words'
import type { Character } from './character'
import { diceAhead } from './verb-phrase'
import { named, someone } from './phrase'
import type { Phrase } from './phrase'
import type { Game, Table } from './table'

interface Casting<G extends Game> extends Pick<Phrase, 'example' | 'meaning'> {
  instant?: boolean
  spellsOf(caster: Character<G['sheet']>, table: Table<G>): { name: string }[]
}

/** "NAME casts SPELL [on TARGET] [DICE]", for a "cast" action that asks for a "spell" by name. */
export const spellPhrase = <G extends Game>({
  instant,
  spellsOf,
  ...help
}: Casting<G>): Phrase<Table<G>> => ({
  ...help,
  read(words, table) {
    const caster = someone(words, table)
    const [verb = '', ...rest] = caster?.rest ?? []
    if (!caster || !/^casts?$/i.test(verb)) return undefined
    const { id: actor, name } = caster.found
    if (rest.length === 0) return { summary: `${name} casts`, call: { id: 'cast', actor } }

    const known = spellsOf(caster.found, table).map((spell) => spell.name)
    const spell =
      named(rest, known, (each) => [each]) ??
      refuse(`${name} knows ${known.length > 0 ? `only ${listed(known)}` : 'no spells'}.`)
    const isAimed = /^(on|at)$/i.test(spell.rest[0] ?? '')
    const naming = spell.rest.slice(isAimed ? 1 : 0)
    const target = someone(naming, table)
    if (isAimed && !target && naming.length > 0)
      refuse(`Nobody here is called “${naming.join(' ')}”.`)
    const answers = {
      spell: spell.found,
      ...(target && { target: target.found.id }),
      ...diceAhead(target?.rest ?? naming),
    }
    return {
      summary: `${name} casts ${spell.found}${target ? ` on ${target.found.name}` : ''}`,
      call: { id: 'cast', actor, answers },
      instant,
    }
  },
})
