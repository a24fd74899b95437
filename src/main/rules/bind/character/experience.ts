import type { Option } from '@shared/actions'
import { capitalised, listed, numeral } from '@shared/words'
import { askNumber, askText, objection, pick, title } from '../../core/ask'
import { talentOf } from '../../core/effects'
import type { TalentEntry } from '../../core/effects'
import type { Procedure } from '../../core/procedure'
import type { Character, CharacterAction, Table, TableAction } from '../model/game'
import { SUBJECTS } from '../model/knacks'
import { effects } from '../model/modifiers'
import { raceNamed } from '../model/races'
import { setSkill } from '../model/sheet'
import type { Sheet } from '../model/sheet'
import { ATTRIBUTES, isAttribute, isCombatSkill, SKILLS } from '../model/traits'
import type { Attribute } from '../model/traits'
import { skillOf } from './bonus'
import { record } from './narrate'

const HIGHEST = 3

/** To raise an Attribute to this value, as it would be without their race. */
export const attributePrice = (value: number): number => (value <= 0 ? 5 : 5 * 2 ** value)

export const skillPrice = (skill: string, level: number): number =>
  level * (isCombatSkill(skill) ? 10 : 5)

export const knackPrice = (nth: number): number => 5 * nth

const racial = ({ race }: Sheet, attribute: Attribute): number =>
  raceNamed(race)?.adjustments[attribute] ?? 0

const ELVEN_GIFTS: Attribute[] = ['dexterity', 'speed', 'intelligence', 'charisma']

/** With each century an elf grows frailer, and one more Attribute may reach +4. */
function ceiling(sheet: Sheet, attribute: Attribute): number {
  const centuries = sheet.race === 'elf' ? Math.min(4, Math.floor(sheet.age / 100)) : 0
  if (centuries > 0 && attribute === 'strength') return 2 - centuries
  return ELVEN_GIFTS.slice(0, centuries).includes(attribute)
    ? HIGHEST + 1
    : HIGHEST + racial(sheet, attribute)
}

interface Advance extends Option {
  price: number
  knack?: TalentEntry
}

export function advancesFor(table: Table, sheet: Sheet): Advance[] {
  const priced = (
    value: string,
    label: string,
    price: number,
    isCapped: boolean,
    more = '',
  ): Advance => ({
    value,
    label,
    price,
    hint: `${price} XP. ${more}`.trim(),
    whyNot: isCapped
      ? 'That is as high as it goes.'
      : price > sheet.spareXp
        ? `That costs ${price} XP, with ${sheet.spareXp} to spend.`
        : undefined,
  })
  const attributes = ATTRIBUTES.map((attribute) => {
    const next = sheet[attribute] + 1
    const price = attributePrice(next - racial(sheet, attribute))
    return priced(
      attribute,
      `${capitalised(attribute)} ${numeral(next)}`,
      price,
      next > ceiling(sheet, attribute),
    )
  })
  const skills = [...new Set([...SKILLS, ...Object.keys(sheet.skills)])].map((skill) => {
    const next = skillOf(sheet, skill) + 1
    return priced(skill, `${capitalised(skill)} ${next}`, skillPrice(skill, next), next > HIGHEST)
  })
  const isOpen = ({ name, worksAs }: TalentEntry): boolean =>
    worksAs in SUBJECTS || !sheet.talents.some((known) => known.name === name)
  const price = knackPrice(sheet.talents.length + 1)
  const knacks = table
    .content(effects.talents)
    .all.filter(isOpen)
    .map((knack) => ({ ...priced(knack.name, knack.name, price, false, knack.notes), knack }))
  return [...attributes, ...skills, ...knacks]
}

export const spendXp: CharacterAction = {
  id: 'spend-xp',
  label: 'Spend XP',
  group: 'Experience',
  needs: 'life',
  offer: () => undefined,
  *run(table, who) {
    const { sheet } = who
    yield* title(`${who.name} has ${sheet.spareXp} XP to spend`)
    const { value, label, price, knack, whyNot } = yield* pick({
      key: 'advance',
      label: 'On',
      from: advancesFor(table, sheet),
      option: ({ value, label, hint, whyNot }) => ({ value, label, hint, whyNot }),
    })
    yield* title(`${who.name} gains ${label}`)
    if (whyNot) yield* objection(table, 'beyond-them', whyNot)
    if (knack) {
      const placeholder = SUBJECTS[knack.worksAs]
      const subject = placeholder && (yield* askText({ key: 'subject', label: 'For', placeholder }))
      sheet.talents.push(talentOf(knack, subject))
    } else if (isAttribute(value)) sheet[value]++
    else setSkill(sheet, value, skillOf(sheet, value) + 1)
    sheet.spareXp = Math.max(0, sheet.spareXp - price)
    record(table, 'character', who, `${who.name} spends ${price} XP on ${label}.`)
  },
}

export function earn(sheet: Sheet, xp: number): void {
  sheet.xp += xp
  sheet.spareXp += xp
}

/** So much each, and whatever `earnedBy` finds that each has earned besides. */
export function* awardXp(
  table: Table,
  usual: number,
  earnedBy?: (who: Character) => Procedure<number>,
): Procedure {
  const players = table
    .characters('player')
    .filter(({ presence, sheet }) => presence !== 'away' && !sheet.isDead)
  const range = { min: 0, max: 999 }
  const label = earnedBy ? 'XP each, besides their deeds' : 'XP each'
  const each = yield* askNumber({ key: 'xp', label, ...range, fallback: usual })
  const earned = new Map<Character, number>()
  for (const who of players) earned.set(who, earnedBy ? yield* earnedBy(who) : 0)
  const awards = []
  for (const who of players) {
    const amount = yield* askNumber({
      key: `xp-${who.id}`,
      label: who.name,
      ...range,
      fallback: each + (earned.get(who) ?? 0),
      row: 'XP',
    })
    earn(who.sheet, amount)
    if (amount > 0) awards.push({ verb: 'gained', what: 'XP', amount, who } as const)
  }
  const text = `XP: ${listed(awards.map(({ who, amount }) => `${amount} for ${who.name}`))}.`
  if (awards.length > 0)
    table.log({ kind: 'character', audience: 'everyone', text, who: players, tallies: awards })
}

const award: TableAction = {
  id: 'award-xp',
  label: 'Award XP',
  icon: 'laurels',
  place: 'party',
  run: (table) => awardXp(table, 1),
}

export const experienceActions = [spendXp, award]
