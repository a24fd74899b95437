/** What a game file may hold. `docs/game-files.md` explains it. */
import { z } from 'zod'
import { lazy } from '../../core/catalogue'
import { duration, flag, formula, key, mapOf, name, plainValue, question } from './parts'
import { rollShape, steps, words } from './parts'

const shown = {
  label: name.optional(),
  aliases: z.array(name).default([]).describe('Other names, for the command bar and imports.'),
  group: name.optional().describe('Its heading in the editor.'),
  hint: words.optional(),
  signed: flag('Shown as +2.'),
  shows: words.optional().describe('Words to show in place of the bare number.'),
  badge: flag('A badge on the card whenever it is not 0.'),
  hidden: flag('Only the rules use it.'),
  npcOnly: flag('Player characters are not shown it.'),
}

const counts = formula.optional().describe('What it counts as, given the “value” written down.')

const gauge = () =>
  z.strictObject({
    ...shown,
    default: z.int().min(0).max(99_999).default(10).describe('A new character’s maximum.'),
    max: formula.optional().describe('The maximum as a formula. “value” is the one written down.'),
    fills: flag('It starts empty and fills up, as stress does.'),
    counts,
  })

const field = () =>
  z.strictObject({
    ...shown,
    kind: z.enum(['number', 'text', 'flag', 'choice', 'abilities']).default('number'),
    default: plainValue.optional(),
    options: z.array(name).default([]).describe('Of a choice.'),
    min: z.int().default(-999),
    max: z.int().default(999_999),
    fractional: flag('It need not be a whole number.'),
    counts,
    spends: key.optional().describe('Of abilities: the gauge that using one draws on.'),
  })

const action = (usual: 'one' | 'party') =>
  z.strictObject({
    label: name.optional(),
    icon: name.optional(),
    for: z
      .enum(['one', 'party', 'foes', 'gm', 'new'])
      .default(usual)
      .describe('One character, a group, nobody but the GM, or a new player character.'),
    when: formula.default(true).describe('Its button shows only if this is true.'),
    evenIfDown: flag('It can befall someone who cannot act.'),
    target: flag('It is aimed at someone, who is “target”.'),
    takes: duration.optional().describe('The time that passes first.'),
    phrases: z
      .array(name)
      .default([])
      .describe('How books print it, such as “DC $dc $stat check”.'),
    ...rollShape,
  })

const item = () =>
  z
    .object({
      price: z.union([name, z.number()]).optional(),
      weight: z.number().min(0).optional(),
      uses: z.int().min(1).max(9999).optional(),
      plural: name.optional(),
      icon: name.optional(),
      group: name.optional(),
      notes: words.optional(),
    })
    .catchall(plainValue)

const gear = () =>
  z.strictObject({
    fields: mapOf(
      key,
      z.strictObject({
        label: name.optional(),
        kind: z.enum(['number', 'flag', 'dice', 'text']).default('number'),
      }),
    ).describe('An item with “damage” is a weapon, and “bonus” is its bonus to hit.'),
    weightLabel: name.default('Weight'),
    usualWeight: z.number().min(0).default(0).describe('Of a thing known only by its name.'),
    load: z.strictObject({ carried: formula, limit: formula, when: formula, is: name }).optional(),
    list: mapOf(name, item()),
  })

const condition = () =>
  z.strictObject({
    text: words.default(''),
    changes: z
      .record(key, z.int())
      .default({})
      .describe('Numbers, checks or “attack”, and by how much.'),
    lasts: duration.optional(),
    then: steps.describe('What happens when its time runs out.'),
  })

const attack = () =>
  z.strictObject({
    ...rollShape,
    unarmed: formula
      .optional()
      .describe('The damage of anyone with no weapon. Left out, it is asked.'),
    damage: formula
      .default('$weapon')
      .describe('The dice of a hit. “weapon” is those of the weapon.'),
    area: formula.default(false).describe('Whether it strikes several targets.'),
    felling: name
      .optional()
      .describe('The ability that the GM is offered when its owner’s hit puts someone down.'),
    highest: flag('With d8+d8, or several attackers, only the highest die counts.'),
  })

const harm = () =>
  z.strictObject({
    types: z.array(name).default([]).describe('Kinds of damage.'),
    ask: mapOf(key, question),
    taken: formula
      .default('damage')
      .describe('What gets through of “damage”, which is of one “type”.'),
    do: steps.describe('What “damage” then does. Left out, it wears down the first gauge.'),
    heal: steps.describe('What healing by “amount” does. Left out, it mends the first gauge.'),
    save: key.optional().describe('The check that halves or avoids damage.'),
  })

const turns = () =>
  z.strictObject({
    order: z.enum(['initiative', 'sides', 'none']).default('none'),
    dice: formula.optional().describe('Of initiative.'),
    add: formula.optional().describe('To initiative. The highest goes first.'),
    shared: flag('Foes of one kind share a roll.'),
    seconds: z.int().min(1).max(3600).default(6).describe('In a round.'),
    move: formula.optional().describe('How far someone goes in a turn.'),
    skip: formula.default(false).describe('Whether someone loses their turn.'),
  })

const travel = () =>
  z.strictObject({
    paces: z
      .record(name, z.int().min(1).max(1000))
      .default({ Steady: 20 })
      .describe('Miles in a day of eight hours. The first is usual.'),
    going: formula
      .default('if(road, 1, 0.5)')
      .describe('The share of that made over “terrain”, with or without “road”.'),
    food: name.default('ration').describe('The item of which one use is eaten a day.'),
    fodder: formula.default(0).describe('How much more of it someone’s animals eat in camp.'),
    year: z.int().min(1).max(99_999).default(1200),
  })

const example = () =>
  z.strictObject({
    name,
    cast: mapOf(name, z.record(z.string(), plainValue)),
    play: z
      .union([words, z.array(words)])
      .default([])
      .describe('Command-bar lines, or the name of an event.'),
    answers: z.record(z.string(), z.union([plainValue, z.array(name)])).default({}),
    dice: z.array(z.union([z.number(), name])).default([]),
    expect: mapOf(name, z.record(z.string(), plainValue)).describe(
      'By character: formulas, and what they should give.',
    ),
    odds: mapOf(name, z.number().min(0).max(100)).describe(
      'By outcome: its chance in per cent, on the first roll that has outcomes.',
    ),
    says: words.optional().describe('Words that the log should hold.'),
  })

const characters = () => mapOf(name, z.record(z.string(), plainValue))

export const gameSchema = lazy(() =>
  z.strictObject({
    name,
    blurb: words.default(''),
    credit: words.default('').describe('Who wrote the game, and under what licence.'),
    icon: name.default('rolling-dices'),
    words: z
      .strictObject({
        party: name.default('party'),
        gm: name.default('GM'),
        battle: name.default('Battle'),
        round: name.default('round'),
        rating: name.default('Rating'),
        unit: name.default('foot'),
        units: name.optional(),
      })
      .prefault({}),
    map: z
      .strictObject({
        grid: z.enum(['square', 'hex']).default('square'),
        cell: z.number().min(0.1).max(10_000).default(5).describe('Units across a cell.'),
      })
      .prefault({}),
    ownSheets: flag('Players add up their own rolls, so any total of theirs is believed.'),
    gauges: z
      .record(key, gauge())
      .describe('What runs down or fills up. Harm is measured on the first.'),
    fields: mapOf(key, field()),
    derived: mapOf(key, z.strictObject({ ...shown, value: formula })),
    rating: formula.optional().describe('How dangerous a creature is.'),
    down: z
      .partialRecord(z.enum(['dead', 'dying', 'unconscious', 'out', 'fled']), formula)
      .optional()
      .describe('When someone cannot act. Left out, they are out when the first gauge is spent.'),
    conditions: mapOf(name, z.union([words, condition()])),
    immune: formula
      .optional()
      .describe('Whether someone cannot have “condition”, which is its name.'),
    checks: mapOf(key, action('one')),
    actions: mapOf(key, action('one')),
    rests: mapOf(key, action('party')),
    attack: attack().prefault({}),
    harm: harm().prefault({}),
    turns: turns().prefault({}),
    events: z
      .strictObject({
        fightStarts: steps,
        turnStarts: steps,
        falls: steps.describe('Harm has put someone down in a fight.'),
        fightEnds: steps,
        march: steps.describe(
          'Once for the party, in each watch of marching. It may let “lost” be true.',
        ),
        forcedMarch: steps.describe('For each “hour” past the eighth.'),
        night: steps.describe('With “fed” and “slept”.'),
        week: steps.describe('A whole week of being cared for.'),
      })
      .prefault({}),
    travel: travel().prefault({}),
    coins: z
      .record(
        key,
        z.strictObject({
          label: name.optional(),
          worth: z.int().min(1),
          rare: flag('Prices are not given in it.'),
        }),
      )
      .default({ gp: { label: 'Gold', worth: 1, rare: false } }),
    items: gear().prefault({}),
    layout: z
      .strictObject({
        subtitle: words.default(''),
        card: z.array(key).optional().describe('What a party card shows.'),
        statBlock: z
          .array(z.union([key, z.array(key)]))
          .optional()
          .describe('A row each.'),
      })
      .prefault({}),
    reference: mapOf(name, z.union([words, z.array(z.array(plainValue))])).describe(
      'Text or tables for the Rules tab.',
    ),
    names: z.array(name).default(['Ash', 'Bryn', 'Cade', 'Dara', 'Edda', 'Finn', 'Gale', 'Hale']),
    creatures: characters(),
    sample: z
      .strictObject({
        name: name.default('A sample'),
        party: characters(),
        opening: z.array(words).default([]),
      })
      .prefault({}),
    examples: z.array(example()).max(200).default([]),
  }),
)

/** For editors, which complete and check YAML by it. */
export const gameJsonSchema = (): string =>
  `${JSON.stringify(z.toJSONSchema(gameSchema(), { io: 'input', target: 'draft-7', reused: 'ref' }))}\n`

export type GameSpec = z.output<ReturnType<typeof gameSchema>>
export type ActionSpec = GameSpec['checks'][string]
export type FieldSpec = GameSpec['fields'][string]
export type ExampleSpec = GameSpec['examples'][number]
export type Shown = z.output<z.ZodObject<typeof shown>>
