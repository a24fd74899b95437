import type { Button } from '@shared/calls'
import type { Block, BodyPart, ListItem, Panel, Stat } from '@shared/blocks'
import { total } from '@shared/explained'
import { capitalised, count, numeral } from '@shared/words'
import { dayOf } from '../../core/calendar/calendar'
import { momentName } from '../../core/calendar/watches'
import { modifierPanels } from '../../core/conditions/views'
import { gearBlocks } from '../../core/items/gear-views'
import { explainedStat, tablePanel } from '../../core/view-parts'
import { featChance } from '../character/feats'
import { loadOf, loadTerms } from '../character/load'
import { baseStrength, isMortal, rawStrength, unhealed, woundName } from '../character/strength'
import { hampers } from '../character/wounds'
import { basicFirstShot, basicHit } from '../combat/gunplay'
import { RANGES } from '../model/game'
import type { Character, Table, Wound } from '../model/game'
import { weaponOf, weaponsOf } from '../model/goods'
import { locations } from '../model/tables'
import { strengthGauge } from './character'

const CHANGES_CHARTED = 24
const BY_THE_HOUR = { watchWord: 'watch', keepsHours: true }

function bodyBlock({ id, sheet }: Character): Block {
  const parts = locations().map(({ name, x, y }): BodyPart => {
    const wounds = sheet.wounds.filter(({ location }) => location === name)
    const isGrave = wounds.some(({ severity }) => severity !== 'light')
    return {
      x,
      y,
      label: capitalised(name),
      text: wounds.map((wound) => `${wound.severity} ${unhealed(wound)}`).join(', '),
      tone: wounds.length === 0 ? 'faint' : isGrave ? 'bad' : 'warn',
      button: {
        label: `Wound the ${name}`,
        call: { id: 'wound', actor: id, answers: { place: name } },
      },
    }
  })
  return { kind: 'body', parts }
}

function outlook(wound: Wound): string {
  if (isMortal(wound)) return 'fatal unless spared'
  const left = `${count(unhealed(wound), 'week')} to heal`
  return hampers(wound) ? left : `${left}, and no longer hampers`
}

function woundsPanel(person: Character): Panel {
  const { id, sheet } = person
  const items = sheet.wounds.map((wound, place): ListItem => {
    const call = { id: 'remove-wound', actor: id, answers: { wound: `${place}` } }
    return {
      text: capitalised(woundName(wound)),
      detail: `${wound.damage} damage cost ${wound.reduction} strength; ${outlook(wound)}`,
      tone: hampers(wound) ? 'bad' : 'warn',
      buttons: [{ label: 'Remove', call, instant: true }],
    }
  })
  if (sheet.bruises > 0) {
    items.push({
      text: 'Brawl damage',
      detail: `${count(sheet.bruises, 'hour')} of rest`,
      tone: 'warn',
    })
  }
  return {
    title: 'Wounds',
    blocks: [bodyBlock(person), { kind: 'list', items, empty: 'Not a scratch.' }],
  }
}

function historyPanel({ calendar }: Table, person: Character): Panel {
  const { id, sheet } = person
  const opening = sheet.history[0]?.before ?? rawStrength(sheet)
  const dateOf = (at: number): string => calendar.label(dayOf(at))
  const rows = [
    ['At the start', 'Opening strength', '', numeral(opening)],
    ...sheet.history.map(({ at, reason, before, after }) => [
      `${dateOf(at)}, ${momentName(BY_THE_HOUR, at)}`,
      reason,
      numeral(before),
      numeral(after),
    ]),
  ].reverse()
  const charted = sheet.history.slice(-CHANGES_CHARTED)
  const values = [charted[0]?.before ?? opening, ...charted.map(({ after }) => after)]
  const chart: Block = {
    kind: 'chart',
    labels: ['Before', ...charted.map(({ at }) => dateOf(at))],
    series: [{ label: `Strength, of ${baseStrength(sheet)}`, values }],
    dangerBelow: 1,
  }
  const buttons: Button[] = [
    { label: 'Check or set strength', call: { id: 'state-strength', actor: id } },
    { label: 'Change base strength', call: { id: 'change-base', actor: id } },
  ]
  return {
    title: 'Strength history',
    isOffPaper: true,
    blocks: [
      { kind: 'gauges', look: 'bar', gauges: [strengthGauge(person)] },
      ...(charted.length > 0 ? [chart] : []),
      { kind: 'table', columns: ['When', 'Why', 'From', 'To'], rows },
      { kind: 'buttons', buttons },
    ],
  }
}

function outfitPanel(table: Table, person: Character): Panel {
  const { sheet } = person
  const { pounds, free, greatest, burden } = loadOf(table, sheet)
  const stats: Stat[] = [
    { label: 'Load', text: `${pounds} lb`, terms: loadTerms(sheet), tone: burden && 'bad' },
    { label: 'Free to', text: `${free} lb` },
    { label: 'At most', text: `${greatest} lb` },
    explainedStat('Feats', featChance(table, person), '%'),
  ]
  return {
    title: 'Load',
    blocks: [{ kind: 'stats', look: 'grid', stats }, ...gearBlocks(table, person)],
  }
}

/** Ranges are in spaces, and the two numbers of a gunfight are for someone unhurt and still. */
function weaponPanels({ sheet }: Character): Panel[] {
  const rows = weaponsOf(sheet)
    .map(weaponOf)
    .map((weapon) => [
      capitalised(weapon.name),
      ...weapon.ranges,
      weapon.shots,
      total(basicFirstShot(sheet, weapon)),
      `${total(basicHit(sheet, weapon))}%`,
    ])
  const columns = ['Weapon', ...RANGES.map(capitalised), 'Shots', 'First shot', 'Hit']
  return rows.length > 0 ? [tablePanel('Weapons', columns, rows)] : []
}

export const sheetPanels = (table: Table, person: Character): Panel[] => [
  woundsPanel(person),
  historyPanel(table, person),
  ...weaponPanels(person),
  outfitPanel(table, person),
  ...modifierPanels(table, person),
]
