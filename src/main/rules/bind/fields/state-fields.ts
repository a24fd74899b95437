/** Pools and derived numbers. Setting a derived one stores the difference as the Judge's own. */
import { total } from '@shared/explained'
import { isPc } from '../../core/character'
import { numberField, onSheet } from '../../core/fields'
import type { Field } from '../../core/fields'
import { meansFullValue } from '../../core/full-value'
import { drOf, layersOf } from '../character/armour'
import { apTerms, attTerms, damageTerms } from '../character/numbers'
import { allEp, fp, hasMana, hp, maxFp, maxHp, maxMp, mp } from '../character/pools'
import { wielded } from '../inventory/belongings'
import { turnOf } from '../model/game'
import type { Bind, Character, Table } from '../model/game'
import type { Sheet } from '../model/sheet'

const MOST = 9999

function setMaxHp(sheet: Sheet, value: number): void {
  if (sheet.swarm) sheet.swarm = value
  // A maximum held up at 1 hides how far short it falls, so one correction may not be enough.
  else while (maxHp(sheet) !== value) sheet.adjust.hp += value - maxHp(sheet)
}

function setHp(who: Character, value: number): void {
  const { sheet } = who
  if (meansFullValue(who, value, { full: maxHp(sheet), lost: sheet.wounds })) setMaxHp(sheet, value)
  sheet.wounds = Math.max(0, maxHp(sheet) - value)
  if (value > 0) sheet.isDead = false
}

const tallyField = (key: 'poisonEp' | 'diseaseEp', label: string, alias: string): Field<Bind> =>
  numberField<Bind>({
    key: alias,
    label,
    group: 'Condition',
    hint: 'Rest does not clear these. An Elixir does.',
    min: 0,
    max: MOST,
    ...onSheet(key),
  })

export function conditionFields(table: Table): Field<Bind>[] {
  const pool = { group: 'Condition', min: 0, max: MOST }
  return [
    numberField<Bind>({
      ...pool,
      key: 'max-hp',
      label: 'Max HP',
      aliases: ['maxhp', 'Maximum HP'],
      min: 1,
      read: ({ sheet }) => maxHp(sheet),
      write: ({ sheet }, value) => setMaxHp(sheet, value),
    }),
    numberField<Bind>({
      ...pool,
      key: 'hp',
      label: 'HP',
      aliases: ['Health', 'Health Points', 'Hit Points'],
      min: -MOST,
      read: ({ sheet }) => hp(sheet),
      write: setHp,
    }),
    numberField<Bind>({
      ...pool,
      key: 'max-fp',
      label: 'Max FP',
      aliases: ['maxfp', 'Maximum FP'],
      read: (who) => maxFp(table, who),
      write(who, value) {
        while (maxFp(table, who) !== value) who.sheet.adjust.fp += value - maxFp(table, who)
      },
    }),
    numberField<Bind>({
      ...pool,
      key: 'fp',
      label: 'FP',
      aliases: ['Fate Points', 'Luck'],
      read: (who) => fp(table, who),
      write(who, value) {
        if (!isPc(who)) who.sheet.adjust.fp += Math.max(0, value - maxFp(table, who))
        who.sheet.fpSpent = Math.max(0, maxFp(table, who) - value)
      },
    }),
    numberField<Bind>({
      ...pool,
      key: 'mp',
      label: 'MP',
      aliases: ['Mana', 'Mana Points'],
      appliesTo: ({ sheet }) => hasMana(sheet),
      read: ({ sheet }) => mp(sheet),
      write: ({ sheet }, value) => void (sheet.mpSpent = Math.max(0, maxMp(sheet) - value)),
    }),
    tallyField('poisonEp', 'Poison EP', 'poison'),
    tallyField('diseaseEp', 'Disease EP', 'disease'),
    numberField<Bind>({
      ...pool,
      key: 'ep',
      label: 'EP',
      aliases: ['Exhaustion', 'Exhaustion Points'],
      hint: 'All of them, poison and disease included.',
      read: ({ sheet }) => allEp(sheet),
      write({ sheet }, value) {
        sheet.diseaseEp = Math.min(sheet.diseaseEp, value)
        sheet.poisonEp = Math.min(sheet.poisonEp, value - sheet.diseaseEp)
        sheet.ep = value - sheet.diseaseEp - sheet.poisonEp
      },
    }),
  ]
}

export function combatFields(table: Table): Field<Bind>[] {
  const derived = (
    adjustment: keyof Sheet['adjust'],
    described: Pick<Field, 'key' | 'label' | 'aliases'> & { min?: number; signed?: boolean },
    read: (who: Character) => number,
  ): Field<Bind> =>
    numberField<Bind>({
      group: 'Fighting numbers',
      isOffPaper: true,
      hint: 'Worked out from the rest. Type another, and the difference is kept.',
      min: -MOST,
      max: MOST,
      ...described,
      read,
      write: (who, value) => void (who.sheet.adjust[adjustment] += value - read(who)),
    })
  const apARound = derived(
    'ap',
    { key: 'ap-a-round', label: 'AP a round', aliases: table.fight ? [] : ['AP'] },
    (who) => total(apTerms(table, who)),
  )
  // In a fight, "marl −1 ap" means the AP that he has left.
  const apLeft = numberField<Bind>({
    key: 'ap',
    label: 'AP left',
    group: 'Fighting numbers',
    min: -MOST,
    max: MOST,
    appliesTo: (who) => turnOf(table, who) !== undefined,
    read: (who) => turnOf(table, who)?.ap ?? total(apTerms(table, who)),
    write(who, value) {
      const turn = turnOf(table, who)
      if (turn) turn.ap = value
      else apARound.write(who, value, table)
    },
  })
  return [
    derived('attack', { key: 'att', label: 'Att' }, (who) => total(attTerms(table, who))),
    derived('damage', { key: 'damage-bonus', label: 'Damage bonus', signed: true }, (who) =>
      total(damageTerms(table, who, wielded(who.sheet))),
    ),
    derived('dr', { key: 'dr', label: 'DR', min: 0 }, ({ sheet }) => drOf(layersOf(sheet))),
    ...(table.fight ? [apLeft] : []),
    apARound,
  ]
}
