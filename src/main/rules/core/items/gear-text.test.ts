import fc from 'fast-check'
import { expect, test } from 'vitest'
import { rulesets, rulesetFor } from '@main/rules'
import { coinsText, DOLLARS, evenShares, payCoins, readCoins, worthOf } from '../currency'
import { gearText, readGear } from './gear-text'
import { bookLexicon } from './outfit'

const lexiconFor = (id) => bookLexicon(rulesetFor(id).gear)
const { currency } = rulesetFor('bind').gear

test.each([
  ['bind', 'Great-Axe; 2x Daggers', 'great axe, 2 daggers'],
  ['bind', 'a rope, torch x3, arrows (20), none', 'rope, 3 torches, 20 arrows'],
  ['bind', 'Leather Armor', 'partial leather'],
  [
    'bind',
    'dagger (Weight ⅓, attack +1), lute (weight 2)',
    'dagger (weight 1/3, attack +1), lute (weight 2)',
  ],
  [
    'bind',
    'rope (frayed), 10 foot pole, 3 silver spoons',
    'rope (frayed), 10 foot pole, 3 silver spoons',
  ],
  [
    'bind',
    'ring (while carried wits +1, while carried dr +2)',
    'ring (while carried Wits +1, while carried DR +2)',
  ],
  [
    'bind',
    'bone coat (DR 0), idol (price 1.5 sp, looks like lump)',
    'bone coat (armour), idol (price 1 sp, price 50 cp, looks like lump)',
  ],
  ['boothill', 'six-gun, strongbox (60 lbs)', 'single action, strongbox (weight 60)'],
  ['mythos', 'tommy gun Harm +2', 'tommy gun (harm +2, skill Firearms)'],
  ['tactics', 'laser (damage 4d6, magazine 9)', 'laser (damage 4d6, magazine 9)'],
])('in %s, “%s” reads as “%s”, and that as itself', (id, typed, clean) => {
  const lexicon = lexiconFor(id)
  const { gear } = readGear(lexicon, typed)
  expect(gearText(lexicon, gear)).toBe(clean)
  expect(readGear(lexicon, clean).gear).toEqual(gear)
})

test.each([
  ['longsword (attack +500)', 'Attack must be from −99 to 99'],
  ['lute (weight heavy)', 'A weight is a number or a fraction'],
  ['2000000 arrows', 'more than a million'],
  ['x'.repeat(121), 'at most 120 letters'],
])('“%s” is refused', (typed, reason) => {
  expect(() => readGear(lexiconFor('bind'), typed)).toThrow(reason)
})

test.each(rulesets.map(({ id }) => rulesetFor(id)))(
  'every item of $name can be written out under another name',
  ({ gear }) => {
    const lexicon = bookLexicon(gear)
    for (const entry of gear.items.builtIn()) {
      const item = {
        ...gear.make(entry),
        name: 'thing',
        plural: undefined,
        icon: 'swap-bag',
        animal: undefined,
      }
      expect(readGear(lexicon, gearText(lexicon, [item])).gear, entry.name).toEqual([item])
    }
  },
)

test.each([
  [currency, '1 gold and 20cp', '1 gp, 20 cp'],
  [currency, '1,000 silver pieces', '1000 sp'],
  [DOLLARS, '$1,200.50', '$1200.50'],
  [DOLLARS, '3 dollars 5 cents', '$3.05'],
  [currency, '3 silver spoons', undefined],
])('money is read: %#', (money, typed, clean) => {
  const coins = readCoins(money, typed)
  expect(coins && coinsText(money, coins)).toBe(clean)
})

const purses = fc.record({ cp: fc.nat(300), sp: fc.nat(30), gp: fc.nat(3) })

test('paying takes exactly what is owed, whatever change has to be made', () => {
  const pays = (purse, coins) => {
    const left = worthOf(currency, purse) - worthOf(currency, coins)
    fc.pre(left >= 0)
    payCoins(currency, purse, coins)
    expect(worthOf(currency, purse)).toBe(left)
    expect(Math.min(...Object.values(purse))).toBeGreaterThanOrEqual(0)
  }
  fc.assert(fc.property(purses, purses, pays), { seed: 1 })
})

test('shares add up, and differ by at most a copper', () => {
  const shares = (purse, ways) => {
    const worths = evenShares(currency, purse, ways).map((share) => worthOf(currency, share))
    expect(worths.reduce((sum, worth) => sum + worth)).toBe(worthOf(currency, purse))
    expect(Math.max(...worths) - Math.min(...worths)).toBeLessThanOrEqual(1)
  }
  fc.assert(fc.property(purses, fc.integer({ min: 1, max: 9 }), shares), { seed: 1 })
})
