/** Someone made up in mid-scene. */
import type { TableAction } from '@main/rules/core/action'
import { askText, confirm, roll, title } from '@main/rules/core/ask'
import { meet } from '@main/rules/core/audience'
import type { Character } from '@main/rules/core/character'
import { seeded } from '@main/rules/core/dice/random'
import type { Phrase } from '@main/rules/core/phrase'
import { characterRef } from '@shared/log'
import { personSchema } from '@shared/people'
import type { Person } from '@shared/people'
import { refuse } from '@shared/refusal'
import { folded } from '@shared/words'
import { everyPerson } from '../characters/named-in'
import { suggestName } from '../characters/names'
import type { CampaignTable } from '../core/campaign-table'
import { traitsOf } from './traits'

const TRIES_AT_A_NEW_NAME = 20

export const addPerson = (table: CampaignTable, name: string, person: Partial<Person>): Character =>
  table.add({
    name,
    role: 'bystander',
    sheet: table.ruleset.sheet.parse({}),
    person: { ...personSchema.parse({}), ...person },
  })

export const inventAction: TableAction<CampaignTable> = {
  id: 'invent-person',
  label: 'Someone new',
  *run(table) {
    const { ruleset } = table
    // One throw seeds both picks, so that neither changes while the rest is typed.
    const question = { key: 'who', label: 'Who it is', dice: '1D10000' }
    const { total } = yield* roll({ ...question, gm: true, selfRolled: true, tucked: true })
    const random = seeded(total)
    const people = everyPerson(table)
    const bearer = (name: string): Character | undefined =>
      people.find((who) => folded(who.name) === folded(name))
    const names = Array.from({ length: TRIES_AT_A_NEW_NAME }, () => suggestName(ruleset, random))
    const unused = traitsOf(ruleset).filter(
      (each) => !people.some((who) => who.person?.trait === each),
    )
    const traits = unused.length > 0 ? unused : traitsOf(ruleset)

    const rolledName = names.find((each) => !bearer(each)) ?? names[0]
    const name = yield* askText({ key: 'name', label: 'Name', fallback: rolledName })
    const calling = yield* askText({ key: 'calling', label: 'Calling', fallback: '' })
    const rolledTrait = traits[random(0, traits.length - 1)]
    const trait = yield* askText({ key: 'trait', label: 'Trait', fallback: rolledTrait })
    const isMet = yield* confirm({ key: 'met', label: 'Met here and now', fallback: true })
    if (name !== rolledName && bearer(name)) refuse(`There is someone called ${name} already.`)
    const { error } = personSchema.safeParse({ calling, trait })
    if (error) refuse(`That ${String(error.issues[0]?.path[0])} is too long.`)

    const who = addPerson(table, name, { calling, trait })
    yield* title(`Add ${who.name}`)
    who.at = isMet ? table.here : null
    if (isMet) meet(table, [who])
    const text = `${[who.name, calling].filter(Boolean).join(', ')}${trait && `: ${trait}`}.`
    table.log({ kind: 'note', audience: 'gm', text, who: [who] })
    return characterRef(who)
  },
}

export const inventPhrase: Phrase<CampaignTable> = {
  example: 'person ferryman',
  meaning: 'Meet someone new, with a rolled name and trait. Or give them: “person Hob, ferryman”.',
  read([first = '', ...rest]) {
    if (folded(first).replace(/:$/, '') !== 'person') return undefined
    const parts = rest.join(' ').split(/ ?, ?/)
    // A name has a capital, unless a calling follows it.
    const isNameless = parts.length === 1 && /^(\p{Ll}|An? |The \p{Ll}|$)/u.test(parts[0] ?? '')
    const [name = '', work = '', ...trait] = isNameless ? ['', ...parts] : parts
    const calling = work.replace(/^(an?|the) /i, '')
    const given = { name, calling, trait: trait.join(', ') }
    return {
      summary: `Meet ${name || 'someone new'}${calling && `, ${calling}`}`,
      call: {
        id: inventAction.id,
        answers: Object.fromEntries(Object.entries(given).filter(([, words]) => words)),
      },
      instant: true,
    }
  },
}

export const meetAction: TableAction<CampaignTable> = {
  id: 'meet-person',
  label: 'Meet',
  *run(table, { answers }) {
    const who = table.character(String(answers?.who))
    yield* title(`Meet ${who.name}`)
    const text = `${who.name} is here.`
    if (who.isMet) table.log({ kind: 'character', audience: 'everyone', text, who: [who] })
    who.at = table.here
    meet(table, [who])
  },
}
