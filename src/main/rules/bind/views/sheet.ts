/** The lists of a character sheet, beside its fields. */
import type { Button } from '@shared/calls'
import type { ListItem, Panel } from '@shared/blocks'
import { total } from '@shared/explained'
import { capitalised, count, signed } from '@shared/words'
import { isPc } from '../../core/character'
import { poolOf } from '../character/character-pool'
import { apCost } from '../character/numbers'
import { maxHp, maxMp } from '../character/pools'
import { damageDice } from '../health/damage-dice'
import { coinCount, coinsText } from '../inventory/coins'
import { sphereTerms, whyNotCast } from '../magic/caster'
import { effectOf, rankOf } from '../magic/describe'
import { findSpell } from '../magic/spellbook'
import { ABILITIES, ABILITY_NAMES, abilityName } from '../model/abilities'
import { SECONDS_AN_INTERVAL } from '../model/clock'
import type { Character, Table } from '../model/game'
import { itemName, stackWeight, tinyWeight } from '../model/item'
import type { Item } from '../model/item'
import { knackName, KNACKS } from '../model/knacks'
import { raceNamed } from '../model/races'
import type { Effect } from '../model/sheet'
import { SPHERES } from '../model/spell'
import { MOST_SLOTS_ACROSS, slotTrack } from './slots'

type Press = (label: string, id: string, answers?: Record<string, string>) => Button

const PLACES = { worn: 'worn', arms: 'in the arms', hand: 'in one hand', carried: '' }

function itemDetail(item: Item): string {
  const { weapon, missile, armour, aids } = item
  return [
    `Weight ${stackWeight(item)}`,
    weapon &&
      `${signed(weapon.attack)} attack, ${signed(weapon.damage)} Damage, ${apCost(item)} AP`,
    missile && `${signed(missile.attack)} to hit, ${damageDice(missile.damage)}, ${missile.ap} AP`,
    armour && `DR ${armour.dr}, Covering ${armour.covering}`,
    aids && `${signed(aids.bonus)} ${capitalised(aids.skill)}`,
    PLACES[item.place],
  ]
    .filter(Boolean)
    .join(' · ')
}

function gearPanel({ sheet }: Character, press: Press): Panel {
  const items = sheet.gear.map((item): ListItem => {
    const answers = { item: item.name }
    const give = press('Give', 'give', answers)
    const use = item.place !== 'carried' ? 'Change' : item.armour ? 'Wear' : 'Hold'
    const buttons = [
      press(use, 'ready', answers),
      give,
      { ...press('Drop', 'drop', answers), instant: item.count === 1 },
    ]
    return {
      text: capitalised(itemName(item, item.count)),
      detail: itemDetail(item),
      icon: item.icon,
      give: give.call,
      buttons,
    }
  })
  const coins = coinCount(sheet.coins)
  const giveCoins = press('Give', 'give-coins')
  if (coins > 0)
    items.push({
      text: coinsText(sheet.coins),
      detail: `Weight ${tinyWeight(coins)}`,
      icon: 'two-coins',
      give: giveCoins.call,
      buttons: [giveCoins],
    })
  return {
    title: 'Gear and Weight',
    blocks: [
      ...(maxHp(sheet) <= MOST_SLOTS_ACROSS
        ? [{ kind: 'slots', rows: slotTrack(sheet) } as const]
        : []),
      { kind: 'list', items, empty: 'Nothing yet.' },
      { kind: 'buttons', buttons: [press('Add gear', 'acquire'), press('Buy', 'buy')] },
    ],
  }
}

function spanOf(table: Table, { until, from }: Effect): string {
  const intervalsTo = (at: number): string =>
    count(Math.ceil((at - table.now) / SECONDS_AN_INTERVAL), 'Interval')
  if (from !== undefined) return `Dormant for ${intervalsTo(from)}.`
  if (typeof until === 'number') return `${intervalsTo(until)} left.`
  return until === 'lifted' ? '' : `Until the ${until} ends.`
}

function gifts({ sheet }: Character): ListItem[] {
  const race = raceNamed(sheet.race)
  return [
    ...(race ? [{ text: capitalised(race.name), detail: race.trait }] : []),
    ...sheet.knacks.map((knack) => ({
      text: knackName(knack),
      detail: KNACKS[knack.name].replace(/\bK\b/g, `${sheet.knacks.length}`),
    })),
    ...ABILITY_NAMES.flatMap((name) => {
      const rating = sheet.abilities[name]
      return rating === undefined
        ? []
        : { text: capitalised(abilityName(name, rating)), detail: ABILITIES[name] }
    }),
  ]
}

function magicPanel(table: Table, who: Character, press: Press): Panel {
  const spheres = SPHERES.map((sphere) => ({
    label: capitalised(sphere),
    terms: sphereTerms(who.sheet, { spheres: [sphere] }),
  }))
  const stats = spheres
    .filter(({ terms }) => total(terms) > 0)
    .map((stat) => ({ ...stat, text: `${total(stat.terms)}` }))
  const items = who.sheet.spells
    .flatMap((name) => findSpell(table, name) ?? [])
    .map((spell) => ({
      text: spell.name,
      detail: `${rankOf(spell)}. ${effectOf(spell)}`,
      buttons: [
        { ...press('Cast', 'cast', { spell: spell.name }), whyNot: whyNotCast(who, spell) },
      ],
    }))
  return {
    title: 'Magic',
    blocks: [
      { kind: 'stats', look: 'inline', stats },
      { kind: 'list', items, empty: 'No spells are listed. Any can still be cast.' },
      { kind: 'buttons', buttons: [press('Compose a spell', 'compose')] },
    ],
  }
}

function experiencePanel(table: Table, who: Character, press: Press): Panel {
  const buttons = [
    { ...press('Spend XP', 'spend-xp'), cost: `${who.sheet.spareXp}` },
    { ...press('Spend a Story Point', 'story-point'), cost: `${who.sheet.storyPoints}` },
    ...(who.role === 'player' && poolOf(table, who).length > 0
      ? [press('Swap for another character', 'swap')]
      : []),
  ]
  return { title: 'Experience', blocks: [{ kind: 'buttons', buttons }] }
}

export function sheetPanels(table: Table, who: Character): Panel[] {
  const { sheet } = who
  const press: Press = (label, id, answers) => ({ label, call: { id, actor: who.id, answers } })
  const effects = sheet.effects.map((effect) => ({
    text: effect.name,
    detail: `${effect.note} ${spanOf(table, effect)}`.trim(),
    buttons: [{ ...press('End', 'end-effect', { effect: effect.name }), instant: true }],
  }))
  const listPanel = (title: string, items: ListItem[]): Panel[] =>
    items.length > 0 ? [{ title, blocks: [{ kind: 'list', items }] }] : []
  if (who.role === 'template') return listPanel('Gifts', gifts(who))
  return [
    gearPanel(who, press),
    ...listPanel('Effects', effects),
    ...(maxMp(sheet) > 0 || sheet.spells.length > 0 ? [magicPanel(table, who, press)] : []),
    ...listPanel('Gifts', gifts(who)),
    ...(isPc(who) ? [experiencePanel(table, who, press)] : []),
  ]
}
