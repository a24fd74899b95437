/** A torch or a lamp goes with whoever carries it, and burns down by the clock. */
import { z } from 'zod'
import type { TableAction } from '@main/rules/core/action'
import { objection, pickCharacter, title } from '@main/rules/core/ask'
import type { Character } from '@main/rules/core/character'
import { canAct } from '@main/rules/core/incapacity'
import type { Item } from '@main/rules/core/item'
import { removeItems } from '@main/rules/core/items/stacks'
import { someone } from '@main/rules/core/phrase'
import type { Phrase } from '@main/rules/core/phrase'
import { collection } from '@main/rules/core/records'
import { present } from '@main/rules/core/table'
import type { Table } from '@main/rules/core/table'
import type { Timer } from '@main/rules/core/timer'
import { sideOf } from '@shared/characters'
import { refuse } from '@shared/refusal'
import { withArticle } from '@shared/words'
import type { CampaignTable } from '../core/campaign-table'
import { stir } from './tokens'

const TORCH = { seconds: 3600, cells: 5 }
const LAMP = { seconds: 6 * 3600, cells: 6 }
const GUTTERING = { seconds: 600, cells: 3 }

export const torches = collection({
  kind: 'torch',
  noun: 'torch',
  schema: z.object({
    id: z.string(),
    bearerId: z.string(),
    outAt: z.int(),
    name: z.string().default('torch'),
  }),
  refs: [{ at: 'bearerId', to: 'character', onDelete: 'delete' }],
  prepared: () => undefined,
})

const LAMPS = /\b(flashlight|lantern|lamp)$/i

const lampOf = ({ sheet }: Character): Item | undefined =>
  sheet.gear.find(({ name }) => LAMPS.test(name))

/** How far the light that someone carries reaches, in cells. */
export function torchlightOf(table: Table, id: string): number {
  // Few are lit, and every token is asked about.
  const torch = table.records.all(torches).find(({ bearerId }) => bearerId === id)
  if (!torch) return 0
  const { cells } = LAMPS.test(torch.name) ? LAMP : TORCH
  return torch.outAt - table.now > GUTTERING.seconds ? cells : GUTTERING.cells
}

const torchesOf = ({ sheet }: Character): Item | undefined =>
  sheet.gear.find(({ name }) => /^torch(es)?$/i.test(name))

/** Torches go first, so that nobody spends lamp oil unasked. */
const usualLamp = (party: Character[]): Item | undefined =>
  party.some(torchesOf) ? undefined : party.map(lampOf).find(Boolean)

export const lightLabel = (party: Character[]): string =>
  `Light ${withArticle(usualLamp(party)?.name ?? 'torch')}`

function kindle(table: CampaignTable, bearer: Character, name: string, seconds: number): void {
  const { id } = bearer
  table.records.put(torches, { id, bearerId: id, name, outAt: table.now + seconds })
  stir(table.records)
  const text = `${bearer.name} lights ${withArticle(name)}.`
  table.log({ kind: 'supplies', audience: 'everyone', text, who: [bearer] })
}

export const lightTorchAction: TableAction<CampaignTable> = {
  id: 'light-torch',
  label: 'Light a torch',
  *run(table, { actor, answers }) {
    const party = present(table).filter((who) => sideOf(who) === 'party' && canAct(table, who))
    const able = party.filter(({ role }) => role === 'player')
    const free = able.filter(({ id }) => torchlightOf(table, id) < TORCH.cells)
    const wantsLamp = answers?.lamp === true || usualLamp(party) !== undefined
    const fallback =
      party.find(({ id }) => id === actor) ??
      free.find(wantsLamp ? lampOf : torchesOf) ??
      free[0] ??
      party[0]
    const bearer = yield* pickCharacter({
      key: 'bearer',
      label: 'Who carries it',
      from: party,
      fallback,
    })
    const lamp = wantsLamp ? lampOf(bearer) : undefined
    if (answers?.lamp && !lamp) refuse(`${bearer.name} has no lamp.`)
    yield* title(`${bearer.name} lights ${withArticle(lamp?.name ?? 'torch')}`)
    if (lamp) return kindle(table, bearer, lamp.name, LAMP.seconds)
    const owner = [bearer, ...party].find(torchesOf)
    const stack = owner && torchesOf(owner)
    if (stack) removeItems(owner.sheet, stack.name, 1)
    // Where the game does not count them, the players may keep their own lists.
    else if (table.ruleset.travel.light)
      yield* objection(table, 'no-torch', 'Nobody here has a torch.')
    kindle(table, bearer, 'torch', TORCH.seconds)
  },
}

function putOut(table: CampaignTable, id: string, how: string): void {
  const { name } = table.records.get(torches, id)
  table.records.remove(torches, id)
  const who = table.character(id)
  const text = `${who.name}’s ${name} ${how}.`
  table.log({ kind: 'supplies', audience: 'everyone', tone: 'warn', text, who: [who] })
}

export const douseTorchAction: TableAction<CampaignTable> = {
  id: 'douse-torch',
  label: 'Put out a torch',
  *run(table) {
    const from = table.records.all(torches).map(({ id }) => table.character(id))
    if (from.length === 0) refuse('No torch is lit.')
    putOut(table, (yield* pickCharacter({ key: 'bearer', label: 'Whose', from })).id, 'is put out')
  },
}

export const torchTimer: Timer<CampaignTable> = {
  *elapse(table, { to }) {
    for (const { id, name, outAt } of table.records.all(torches)) {
      if (outAt <= to) putOut(table, id, LAMPS.test(name) ? 'goes out' : 'burns out')
    }
  },
  pending: (table) =>
    table.records.all(torches).map(({ id, name, outAt }) => ({
      label: `${table.character(id).name}’s ${name}`,
      at: outAt,
      tone: 'warn',
    })),
}

const ARTICLE = '(?:(?:an?|the|his|her|their) )?'
const LIGHTING = new RegExp(
  `^(?:(?:lights? )?${ARTICLE}torch|(?:lights?|uses?|turns? on) ${ARTICLE}(flashlight|lantern|lamp))$`,
)

export const torchPhrase: Phrase<CampaignTable> = {
  example: 'hask lights a torch',
  meaning: 'Light a torch, which burns for an hour. Or a lantern or flashlight, for six.',
  read(words, table) {
    const opening = someone(words, table)
    const [said, name = 'torch'] =
      LIGHTING.exec((opening?.rest ?? words).join(' ').toLowerCase()) ?? []
    if (!said) return
    const answers = { lamp: LAMPS.test(name) }
    const call = { id: lightTorchAction.id, actor: opening?.found.id, answers }
    return { summary: `Light ${withArticle(name)}`, call, instant: true, implied: ['lamp'] }
  },
}
