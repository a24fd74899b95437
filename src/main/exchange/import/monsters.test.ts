import { expect, test } from 'vitest'
import { newCampaign, type } from '@main/campaign/testing/campaigns'
import { everyone, folderOf, importFile } from './testing'
import { importUnattended } from './unattended'

const BITE =
  'Melee Weapon Attack: +6 to hit, reach 10 ft., one target. Hit: 13 (2d8 + 4) piercing damage.'
const SPIT =
  'Each creature in a 20-foot line must make a DC 13 Dexterity saving throw, taking 14 (4d6) acid damage on a failed save, or half as much damage on a successful one.'
const GLOW = 'It sheds dim light.'
const SCORES = {
  strength: 18,
  dexterity: 8,
  constitution: 15,
  intelligence: 3,
  wisdom: 12,
  charisma: 6,
}
const FACTS = {
  name: 'Fen Eel',
  size: 'Large',
  type: 'beast',
  alignment: 'unaligned',
  hit_points: 45,
  hit_dice: '6d10',
  ...SCORES,
}
const ACTIONS = [
  { name: 'Bite', desc: BITE },
  { name: 'Spit (Recharge 5-6)', desc: SPIT },
]

const PRINTED = `FEN EEL
Large beast, unaligned
Armor Class 14 (natural armor)
Hit Points: 45 (6d10 + 12)
Speed 10 ft., swim 40 ft.
STR DEX CON INT WIS CHA
18 (+4) 8 (−1) 15 (+2) 3 (−4) 12 (+1) 6 (−2)
Saving Throws Con +4
Damage Resistances acid,
cold
Challenge 1/2 (100 XP)
Marsh Light. It sheds dim
light.
Actions
Bite. Melee Weapon Attack: +6 to hit, reach 10 ft., one target.
Hit: 13 (2d8 + 4) pierc-
ing damage.
Spit (Recharge 5–6). Each creature in a 20-foot line must make a DC 13
Dexterity saving throw, taking 14 (4d6) acid damage on a failed save, or
half as much damage on a successful one.`

const SOURCES = {
  'bits.json': JSON.stringify([
    {
      ...{
        ...FACTS,
        armor_class: [{ type: 'natural', value: 14 }],
        speed: { walk: '10 ft.', swim: '40 ft.' },
        challenge_rating: 0.5,
      },
      proficiencies: [{ value: 4, proficiency: { name: 'Saving Throw: CON' } }],
      damage_resistances: ['acid', 'cold'],
      special_abilities: [{ name: 'Marsh Light', desc: GLOW }],
      actions: [
        ACTIONS[0],
        { name: 'Spit', desc: SPIT, usage: { type: 'recharge on roll', min_value: 5 } },
      ],
    },
  ]),
  'open5e.json': JSON.stringify([
    {
      fields: {
        ...{
          ...FACTS,
          armor_class: 14,
          challenge_rating: '1/2',
          constitution_save: 4,
          strength_save: null,
          damage_resistances: 'acid, cold',
        },
        ...{
          speed_json: '{"walk": 10, "swim": 40}',
          reactions_json: 'null',
          actions_json: JSON.stringify(ACTIONS),
        },
        special_abilities_json: JSON.stringify([{ name: 'Marsh Light', desc: GLOW }]),
      },
    },
  ]),
  'fence.md': [
    '```statblock',
    'name: Fen Eel\nsize: Large\ntype: beast\nac: "14"\nhp: 45\nspeed: 10 ft., swim 40 ft.\ncr: 1/2',
    'stats: [18, "8", 15, 3, 12, 6]\nsaves:\n  - constitution: 4\ndamage_resistances: acid, cold',
    `traits: [[Marsh Light, ${GLOW}]]\nactions: ${JSON.stringify(ACTIONS)}`,
    '```',
  ].join('\n'),
  'row.txt': PRINTED,
  'column.txt': PRINTED.replace(
    /STR DEX.*\n.*/,
    'STR\n18 (+4)\nDEX\n8 (−1)\nCON\n15\n(+2)\nINT\n3 (−4)\nWIS\n12 (+1)\nCHA\n6 (−2)',
  ).replaceAll('\n', '\r\n'),
}

const buttonsOf = (campaign) => {
  const { id } = campaign.request('fight.view').cast[0]
  const { blocks } = campaign.request('character.statBlock', { id })
  return blocks
    .flatMap(({ items = [] }) => items)
    .flatMap(({ buttons = [] }) => buttons)
    .map(({ label, cost }) => [label, cost])
}

test.each(Object.entries(SOURCES))(
  '%s gives the same fifth-edition monster, with buttons',
  async (name, content) => {
    const campaign = newCampaign('fifth')
    expect(await importFile(campaign, name, content)).toMatchObject({
      summary: '1 creature',
      warnings: [],
    })
    const [eel] = everyone(campaign)
    expect(eel).toMatchObject({ name: 'Fen Eel', kind: 'Beast', size: 2 })
    if (name !== 'fence.md') expect(eel.notes).toContain('45 (6d10 + 12)')
    expect(eel.sheet.values).toMatchObject({
      ...{
        maxHp: 45,
        ac: 14,
        speed: 10,
        cr: 0.5,
        str: 18,
        dex: 8,
        con: 15,
        int: 3,
        wis: 12,
        cha: 6,
      },
      ...{ saves: 'Con +4', movement: '10 ft., swim 40 ft.', traits: `Marsh Light. ${GLOW}` },
      resistances: expect.stringMatching(/^acid[,;] cold$/),
      actions: expect.stringContaining(`Bite. ${BITE}\nSpit (Recharge 5`),
    })
    type(campaign, '1 fen eel')
    expect(buttonsOf(campaign)).toEqual([
      ['+6 to hit', undefined],
      ['DC 13 Dexterity save', 'ready'],
    ])
  },
)

test('a pasted block keeps features that end in “attack”, and bonuses that wrap', async () => {
  const campaign = newCampaign('fifth')
  const pasted = PRINTED.replace('Con +4', 'Con\n+4, Wis +3').replace(
    'Actions\n',
    'Actions\nMultiattack. It makes two bite attacks.\nSneak Attack. It is unseen.\n',
  )
  await importFile(campaign, 'eel.txt', pasted)
  expect(everyone(campaign)[0].sheet.values).toMatchObject({
    saves: 'Con +4, Wis +3',
    actions: expect.stringMatching(/^Multiattack. .*\nSneak Attack. .*\nBite. /),
  })
})

const HAG = `---
parent: Monsters
---

# Reed Hag

9 HP, 2 Armor, 11 STR, 13 DEX, 16 WIL, nails (d6+d6) or hex (d8, _blast_), _detachment_

- Lives in the reeds.
- **Lure**: Anyone who looks must make a WIL save.`

test('a folder of Cairn’s files is one bestiary', async () => {
  const campaign = newCampaign('cairn')
  const folder = folderOf({
    'hag.md': HAG,
    'more.md':
      '## Rat\n2 HP, 3 STR, 12 DEX,\n4 WIL, bite (d4)\n\n## Moth\n\n1 HP, 1 STR, 9 DEX, 0 WIL',
  })
  expect(await importUnattended(campaign, { paths: [folder] }, {})).toMatchObject([
    { summary: '3 creatures', warnings: [] },
  ])
  const [hag, rat, moth] = everyone(campaign)
  expect(hag).toMatchObject({ name: 'Reed Hag', notes: '- Lives in the reeds.' })
  expect(hag.sheet.values).toMatchObject({
    maxHp: 9,
    armor: 2,
    maxStr: 11,
    maxDex: 13,
    maxWil: 16,
    detachment: true,
  })
  expect(rat.sheet.values).toMatchObject({ maxWil: 4, attacks: 'bite (d4)' })
  expect(moth.sheet.values).toMatchObject({ maxWil: 0 })
  type(campaign, '1 reed hag')
  expect(buttonsOf(campaign).map(([label]) => label)).toEqual(['Attack', 'Attack', 'WIL save'])
})

test('an adventure with a stat block in it is a note as well, and in other games only that', async () => {
  const paths = [
    folderOf({ 'Fen.md': `${'The fen is wide and wet. '.repeat(200)}\n\n${SOURCES['fence.md']}` }),
  ]
  for (const [game, creatures] of Object.entries({ fifth: ['Fen Eel'], bind: [] })) {
    const campaign = newCampaign(game)
    await importUnattended(campaign, { paths }, {})
    expect(everyone(campaign).map(({ name }) => name)).toEqual(creatures)
    expect(campaign.dispatcher.store.records.all('note')).toHaveLength(1)
  }
})

test('Plain takes any monster’s HP and attacks, and Cairn takes none of fifth edition’s numbers', async () => {
  const [plain, cairn] = [newCampaign('plain'), newCampaign('cairn')]
  await importFile(plain, 'eel.txt', PRINTED)
  expect(everyone(plain)[0].sheet.values).toMatchObject({
    maxHp: 45,
    attacks: expect.stringContaining(BITE),
  })
  expect((await importFile(cairn, 'eel.txt', PRINTED)).warnings[0]).toContain('another game’s')
  expect(everyone(cairn)[0].sheet.values).toEqual({})
})

const fence = (desc) =>
  `~~~statblock\nname: Eel\nac: 14\nhp: 45\nstats: [18, 8, 15, 3, 12, 6]\nactions:\n  - name: Bite\n    desc: ${desc}\n~~~\n`

test.each(['"Hit." and more', '*Hit*'])(
  'a fence that is not sound YAML gives no half of a monster, and spoils no other: %s',
  async (desc) => {
    expect((await importFile(newCampaign('fifth'), 'a.md', fence(desc))).kind).toBe('notes')
    const both = await importFile(newCampaign('fifth'), 'a.md', fence(desc) + fence('Hit.'))
    expect(both.summary).toBe('1 creature')
    expect(both.warnings).toEqual([expect.stringContaining('Stat block 1 is not YAML')])
  },
)

test('hard spaces, colour codes and spaces after front matter change no monster', async () => {
  const read = async (text) => {
    const campaign = newCampaign('fifth')
    const { warnings } = await importFile(campaign, 'a.md', text)
    return { warnings, monsters: everyone(campaign) }
  }
  const text = `---\ntags: eel\n---\n${fence('Hit.')}`
  const spoilt = text.replaceAll('---', '--- ').replace('desc: ', '\x1b[32mdesc:\u00a0')
  expect(await read(spoilt)).toEqual(await read(text))
})
