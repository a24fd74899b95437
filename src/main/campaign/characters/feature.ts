import { audienceFor } from '@main/rules/core/audience'
import type { Character } from '@main/rules/core/character'
import { leaveFight } from '@main/rules/core/fight'
import { party } from '@main/rules/core/table'
import { IN_PLAY } from '@shared/characters'
import type { characterRequests } from '@shared/contract/characters'
import { refuse } from '@shared/refusal'
import type { CampaignTable } from '../core/campaign-table'
import { recordsOf } from '../core/records'
import { command, view, withDispatcher } from '../core/feature'
import type { Feature } from '../core/feature'
import { buttonsAt } from '../core/procedures'
import { adjustAction, adjustPhrase } from './adjust'
import { dieAction, diePhrase } from './death'
import { anyone, bestiary, findAnyone, isBuiltIn } from './bestiary'
import { fieldWithKey, setField } from './fields'
import { improviseAction, improvisePhrase } from './improvise'
import { namesOf, numberedName, suggestName } from './names'
import { tellNamesakesApart } from './namesakes'
import { summonAction, summonPhrase } from './summon'
import { actionGroups, bestiaryView, mayEngage, partyCard, sheetView, statBlock } from './views'
import { fetchAction } from './whereabouts'

function announce(table: CampaignTable, character: Character): string {
  const { name, role } = character
  const hasJoined = role === 'player' || role === 'companion'
  const whither = role === 'template' ? 'is added to the bestiary' : 'is added'
  table.label = `Add ${name}`
  table.log({
    kind: 'character',
    text: hasJoined ? `${name} joins the ${table.ruleset.words.party}.` : `${name} ${whither}.`,
    who: [character],
    audience: hasJoined ? 'everyone' : 'gm',
  })
  return character.id
}

const editable = (table: CampaignTable, id: string): Character =>
  isBuiltIn(id)
    ? refuse('A built-in creature stays as it is: duplicate it first.')
    : table.character(id)

export const characterFeature: Feature<typeof characterRequests> = {
  kinds: (ruleset) => [recordsOf(ruleset).characters],
  actions: [fetchAction, summonAction, improviseAction, adjustAction, dieAction],
  followUp: tellNamesakesApart,
  phrases: [improvisePhrase, adjustPhrase, diePhrase, summonPhrase],
  handlers: {
    'party.view': view((table) => ({
      members: party(table).map((member) => partyCard(table, member)),
      reserves: table.characters('reserve').map((member) => partyCard(table, member)),
      buttons: buttonsAt(table, 'party'),
    })),
    'bestiary.view': view(bestiaryView),
    'character.statBlock': view((table, { id }) => {
      const character = findAnyone(table, id)
      return character ? statBlock(table, character) : null
    }),
    'character.pinned': view((table) =>
      table.records
        .flagged(recordsOf(table.ruleset).characters, 'pinned')
        .filter(({ role }) => IN_PLAY.includes(role))
        .map((character) => statBlock(table, character)),
    ),
    'character.actions': view((table, { id }) => {
      const actor = table.find(id)
      return actor && actor.role !== 'template' ? actionGroups(table, actor) : []
    }),
    'character.mayEngage': view((table, { id }) => {
      const actor = table.find(id)
      return actor !== undefined && mayEngage(table, actor)
    }),
    'character.sheet': view((table, { id }) => {
      const character = table.find(id)
      return character ? sheetView(table, character) : null
    }),
    'character.suggestName': withDispatcher(({ ruleset, registry }) =>
      suggestName(ruleset, registry.random),
    ),
    'character.create': command('Add a character', (table, { name, role }) =>
      announce(table, table.add({ name, role, sheet: table.ruleset.sheet.parse({}) })),
    ),
    'character.copy': command('Duplicate', (table, { id, role }) => {
      const original = anyone(table, id)
      const peers = role === 'template' ? bestiary(table) : table.characters(...IN_PLAY, 'reserve')
      const name = numberedName(original.trueName || original.name, namesOf(peers), true)
      return announce(table, table.add({ ...original, name, trueName: '', role, pinned: false }))
    }),
    'character.set': command('Edit a character', (table, { id, field, value, isFillingIn }) =>
      setField(table, editable(table, id), fieldWithKey(table, field), value, {
        isLogged: !isFillingIn,
      }),
    ),
    'character.pin': command('Pin a stat block', (table, { id, pinned }) => {
      const character = editable(table, id)
      character.pinned = pinned
      table.label = `${pinned ? 'Pin' : 'Unpin'} ${character.name}`
    }),
    'character.remove': command('Remove a character', (table, { id }) => {
      const { ruleset } = table
      const character = editable(table, id)
      leaveFight(table, ruleset.flow, character)
      table.remove(id)
      table.label = `Remove ${character.name}`
      const audience = audienceFor(character)
      table.log({
        kind: 'character',
        text: `${character.name} is gone.`,
        who: [character],
        audience,
      })
    }),
  },
}
