import { describe, expect, test } from 'vitest'
import { importFile } from '@main/exchange/import/testing'
import { plainDays } from '@main/rules/core/calendar/calendar'
import { PlainTable } from '@main/rules/core/plain-table'
import { contentKinds } from '@main/rules/core/ruleset'
import { pair } from '../items/testing'
import { act, type } from '../testing/campaigns'

/** A weapon of the book's, the field that makes it better, and a number that a condition changes. */
const GAMES = [
  { id: 'bind', weapon: 'longsword', field: 'weapon.attack', better: 9, modifier: 'attack -3' },
  { id: 'skirmish', weapon: 'stick', field: 'weapon.accuracy', better: 30, modifier: 'dodge +9' },
  { id: 'tactics', weapon: 'sword', field: 'weapon.damage', better: '9d6', modifier: 'move -2' },
  { id: 'mythos', weapon: 'pistol', field: 'weapon.harm', better: 5, modifier: 'harm +2' },
  { id: 'boothill', weapon: 'rifle', field: 'weapon.speed', better: 40, modifier: 'hit -20' },
]

describe.each(GAMES)('in $id', ({ id, weapon, field, better, modifier }) => {
  function armed() {
    const scene = pair(id)
    const { campaign, oda } = scene
    const { key } = campaign
      .request('character.sheet', { id: oda })
      .fields.find((each) => /^weapons?$/.test(each.key))
    /** As a forecast would see them. */
    const numbers = () => {
      const table = campaign.dispatcher.draft()
      const copy = new PlainTable(table.copyOfState(), plainDays, table.ruleset)
      const { weapon: name, ...stats } = table.ruleset.views.stats(copy, copy.character(oda))
      return stats
    }
    const arm = (value) => campaign.request('character.set', { id: oda, field: key, value })
    arm(weapon)
    return { ...scene, numbers, arm }
  }

  test('a changed built-in reaches those carried, a copy plays the same, and a reset undoes it', () => {
    const { campaign, edit, make, numbers, arm } = armed()
    const entry = { kind: 'item', id: `built-in:${weapon}` }
    const usual = numbers()
    edit(entry.kind, entry.id, { [field]: better })
    const changed = numbers()
    expect(changed).not.toEqual(usual)
    campaign.request('content.remove', entry)
    expect(numbers()).toEqual(usual)
    make('item', 'Grief', { [field]: better }, entry.id)
    arm('grief')
    expect(numbers()).toEqual(changed)
  })

  test('the GM’s own condition changes numbers and ends by itself, and a talent stays', () => {
    const { campaign, oda, make, numbers } = armed()
    const usual = numbers()
    make('condition', 'Addled', { changes: modifier, lasts: 'minutes', span: 10 })
    expect(type(campaign, 'oda is addled')).toEqual(['Oda is addled for 10 minutes.'])
    const addled = numbers()
    expect(addled).not.toEqual(usual)
    expect(type(campaign, 'wait 9 minutes')).not.toContain('Addled wears off Oda.')
    expect(type(campaign, 'wait 1 minute')).toContain('Addled wears off Oda.')
    expect(numbers()).toEqual(usual)

    const talent = make('talent', 'Odd', { changes: modifier })
    const { heading } = campaign.dispatcher.ruleset.effects.talents
    campaign.request('character.set', { id: oda, field: heading.toLowerCase(), value: 'odd' })
    expect(numbers()).toEqual(addled)
    campaign.request('content.remove', { kind: 'talent', id: talent })
    expect(numbers()).toEqual(usual)
  })

  test('every built-in entry’s form takes back what it shows', () => {
    const { ruleset } = pair(id).campaign.dispatcher
    for (const of of contentKinds(ruleset)) {
      for (const entry of of.builtIn()) {
        const copy = structuredClone(entry)
        for (const each of of.form())
          if (each.read(entry) !== undefined) each.write(copy, each.read(entry))
        expect(copy).toEqual(entry)
      }
    }
  })
})

test('the book’s creatures carry a built-in as it has been changed', () => {
  const { campaign, edit } = pair('tactics')
  edit('item', 'built-in:knife', { 'weapon.damage': '7d6' })
  type(campaign, '1 thug')
  const [thug] = campaign.dispatcher.draft().characters('foe')
  expect(thug.sheet.gear[0].weapon.damage).toBe('7d6')
  expect(
    JSON.stringify(campaign.request('character.statBlock', { id: 'built-in:Thug' })),
  ).toContain('7d6')
})

test('a spell of the GM’s own is cast like any other, and follows a new name', () => {
  const { campaign, oda, make, edit, sheet } = pair('tactics')
  const spell = make('spell', 'Zap', { dice: '40' }, 'built-in:Bolt')
  campaign.request('character.set', { id: oda, field: 'spells', value: 'zap' })
  edit('spell', spell, { name: 'Smite' })
  expect(sheet(oda).spells).toEqual(['Smite'])
  campaign.request('character.set', { id: oda, field: 'magery', value: 14 })
  expect(type(campaign, '1 thug', 'oda casts smite on thug 3').join(' ')).toMatch(
    /Smite.*40 HP lost/,
  )
})

test('a condition that lasts for rounds ends as they pass', () => {
  const { campaign } = pair('bind')
  type(campaign, '1 goblin', 'fight', 'oda is blinded for 2 rounds', 'next round')
  expect(type(campaign, 'next round')).toContain('Blinded wears off Oda.')
})

test('a thing known only by name is weighed, priced and described where it is carried', () => {
  const { campaign, oda, brin, sheet } = pair('bind')
  type(campaign, 'oda gets lute (weight 2)', 'brin gets lute (weight 2)')
  const subject = { at: { kind: 'character', id: oda }, index: 0 }
  const preview = campaign.request('content.preview', { subject, field: 'weight', value: '1/3' })
  expect(preview).toEqual([{ label: 'Weight', text: '1/3' }])
  for (const [field, value] of Object.entries({
    weight: '3',
    price: '2 sp',
    notes: 'Cracked.',
    name: 'old lute',
  }))
    campaign.request('content.set', { subject, field, value })
  expect(sheet(brin).gear).toMatchObject([{ name: 'old lute', weight: 3, price: 200 }])
  expect(campaign.request('content.list', { kind: 'item' })[0]).toMatchObject({
    name: 'old lute',
    origin: 'own',
  })
  expect(type(campaign, 'oda sells old lute')).toEqual(['Oda gets 1 sp for: old lute.'])
  expect(act(campaign, 'buy', { ware: 'old lute', price: 100 }, oda)).toEqual([
    'Oda pays 1 sp for: old lute.',
  ])
})

test('a table of items is imported, with or without numbers', async () => {
  const { campaign, oda, sheet } = pair('bind')
  type(campaign, 'oda gets eel fork')
  await importFile(campaign, 'a.csv', 'Name\ntin astrolabe', 'items')
  const table = 'Item,Weight,Cost (sp),Damage,Maker\neel fork,2,3,+1,Maud\n"Rope, silk",1/2,1.5,,'
  expect(await importFile(campaign, 'b.csv', table)).toMatchObject({
    kind: 'items',
    summary: '2 items',
  })
  type(campaign, 'oda gets rope, silk, tin astrolabe')
  expect(sheet(oda).gear).toMatchObject([
    { name: 'eel fork', weight: 2, price: 300, weapon: { damage: 1 } },
    { name: 'Rope, silk', weight: 0.5, price: 150 },
    { name: 'tin astrolabe' },
  ])
  await expect(importFile(campaign, 'c.csv', 'Item,Weight\nanvil,lots')).rejects.toThrow(
    'Row 2, column “Weight”',
  )
})

test('the command bar finds a built-in by another of its names', () => {
  const hits = pair('mythos').campaign.request('journal.search', { query: 'revolver' })
  expect(hits.map(({ title }) => title.toLowerCase())).toContain('pistol')
})
