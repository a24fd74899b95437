/** The lists of a character sheet, beside its fields. */
import type { Button } from '@shared/calls'
import type { ListItem, Panel } from '@shared/blocks'
import { total } from '@shared/explained'
import { capitalised } from '@shared/words'
import { isPc } from '../../core/character'
import { listPanels, talentItems } from '../../core/conditions/views'
import { gearBlocks } from '../../core/items/gear-views'
import { poolOf } from '../character/character-pool'
import { hasMana, maxHp } from '../character/pools'
import { sphereTerms, whyNotCast } from '../magic/caster'
import { effectOf, rankOf } from '../magic/describe'
import { findSpell } from '../magic/spellbook'
import { ABILITIES, ABILITY_NAMES, abilityName } from '../model/abilities'
import type { Character, Table } from '../model/game'
import { raceNamed } from '../model/races'
import { SPHERES } from '../model/spell'
import { experienceBlocks, guardPanel } from './guard-panels'
import { conditionPanels, rotPanels } from './health-panels'
import { MOST_SLOTS_ACROSS, slotTrack } from './slots'

type Press = (label: string, id: string, answers?: Record<string, string>) => Button

const gearPanel = (table: Table, who: Character): Panel => ({
  title: 'Gear and Weight',
  blocks: [
    ...(maxHp(who.sheet) <= MOST_SLOTS_ACROSS
      ? [{ kind: 'slots', rows: slotTrack(who.sheet) } as const]
      : []),
    ...gearBlocks(table, who),
  ],
})

function gifts(table: Table, { sheet }: Character): ListItem[] {
  const race = raceNamed(sheet.race)
  return [
    ...(race ? [{ text: capitalised(race.name), detail: race.trait }] : []),
    ...talentItems(table, sheet).map((knack) => ({
      ...knack,
      detail: knack.detail?.replace(/\bK\b/g, `${sheet.talents.length}`),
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
  return {
    title: 'Experience',
    blocks: [...experienceBlocks(who.sheet), { kind: 'buttons', buttons }],
  }
}

export function sheetPanels(table: Table, who: Character): Panel[] {
  const { sheet } = who
  const press: Press = (label, id, answers) => ({ label, call: { id, actor: who.id, answers } })
  if (who.role === 'template') return listPanels('Gifts', gifts(table, who))
  return [
    gearPanel(table, who),
    ...rotPanels(table, who),
    ...conditionPanels(table, who),
    ...(hasMana(sheet) || sheet.spells.length > 0 ? [magicPanel(table, who, press)] : []),
    ...listPanels('Gifts', gifts(table, who)),
    ...(isPc(who) ? [experiencePanel(table, who, press), guardPanel(table, who)] : []),
  ]
}
