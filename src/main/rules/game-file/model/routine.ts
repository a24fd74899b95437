import { NUMBER_WORDS } from '@shared/markdown/plays'
import { anyOf } from '../../core/page-phrase'
import type { Ability } from './abilities'

const AMOUNT = String.raw`(a|\d|${NUMBER_WORDS.join('|')})`
const MEANS = String.raw`(?:(?:\w+ )?attacks?,? )?(?:(?:either )?(?:with|using) (?:its|his|her|their|a) |to )?`
const IN_ALL = new RegExp(`^(?:either )?${AMOUNT} (?:melee |weapon |ranged )*attacks?`, 'i')
const TIMES = /\battacks (once|twice|(\w+) times)/

/** Where the first way to spend the turn ends. */
const OTHERWISE = /(?:,? |--|—)or (?=\w+ (?:with|\w+ attacks))|, only one of which/

const countOf = (word = ''): number =>
  Number(word) || NUMBER_WORDS.indexOf(word.toLowerCase()) + 1 || 1

/**
 * The attacks that "makes three attacks: one with its bite and two with its claws" comes to. Any
 * that it does not name are the first of `attacks`.
 */
export function routineOf({ text }: Ability, attacks: Ability[]): Ability[] {
  const plain = text.replace(
    TIMES,
    (_, word: string, number?: string) =>
      `makes ${number ?? (word === 'once' ? 'one' : 'two')} attacks`,
  )
  const [, sentence = ''] = /\bmakes? ([^.]*\battacks?\b[^.]*)/i.exec(plain) ?? []
  const [choice = ''] = sentence.split(OTHERWISE)
  const named = attacks.flatMap((attack) => {
    const name = attack.name.replace(/s$/, '')
    // A Tail Stinger is also "its stinger".
    const called = anyOf([name, name.split(' ').at(-1) ?? name])
    const found = new RegExp(`\\b${AMOUNT} ${MEANS}(?:${called})`, 'i').exec(choice)
    return found ? Array<Ability>(countOf(found[1])).fill(attack) : []
  })
  const [[, times] = [], [usual]] = [IN_ALL.exec(choice) ?? undefined, attacks]
  return named.length === 0 && times && usual ? Array<Ability>(countOf(times)).fill(usual) : named
}
