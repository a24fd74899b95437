/** A fifth-edition stat block, as every source comes down to it. */
import { capitalised, readNumber } from '@shared/words'
import { featureLines, oneLine, SCORES } from './monster'
import type { Feature, Monster } from './monster'

export const LINES = [
  'Saves',
  'Skills',
  'Vulnerabilities',
  'Resistances',
  'Immunities',
  'Condition immunities',
  'Senses',
  'Languages',
] as const

export const SECTIONS = [
  'Traits',
  'Actions',
  'Bonus actions',
  'Reactions',
  'Legendary actions',
] as const

export interface StatBlock {
  name: string
  /** "Small humanoid (goblinoid), neutral evil". */
  about: string
  /** Each as printed: "15 (leather armor)", "7 (2d6)", "30 ft., fly 60 ft.", "1/4 (50 XP)". */
  ac: string
  hp: string
  speed: string
  challenge: string
  scores: (number | undefined)[]
  lines: Partial<Record<(typeof LINES)[number], string>>
  sections: Partial<Record<(typeof SECTIONS)[number], Feature[]>>
  /** Whatever else there is to say. */
  notes: string[]
}

const CELLS: Record<string, number> = { large: 2, huge: 3, gargantuan: 4 }

const ICONS: Record<string, string> = {
  aberration: 'tentacles-skull',
  beast: 'wolf-head',
  celestial: 'angel-wings',
  construct: 'rock-golem',
  dragon: 'spiked-dragon-head',
  elemental: 'fire-silhouette',
  fey: 'fairy',
  fiend: 'daemon-skull',
  giant: 'ogre',
  monstrosity: 'hydra',
  ooze: 'slime',
  plant: 'carnivorous-plant',
  undead: 'skeleton',
}

const USUAL_LEGENDARY_USES = 3

/** What is not a number stays as it is, for the importer to name. */
const leadingNumber = (text: string): string =>
  /^\d[\d,]*/.exec(text.trim())?.[0].replace(/,(?=\d{3})|,$/g, '') ?? text

/** Some sources leave Constitution out of the hit dice, which would then roll too low. */
function withBonus(hp: string): string {
  const [, average, count, sides] = /^(\d+) \((\d+)d(\d+)\)$/.exec(hp) ?? []
  const bonus = Number(average) - Math.floor((Number(count) * (Number(sides) + 1)) / 2)
  return bonus ? hp.replace(')', ` ${bonus > 0 ? '+' : '-'} ${Math.abs(bonus)})`) : hp
}

function challengeOf(text: string): number | undefined {
  const [, top = '', bottom = '1'] =
    /^(\d+(?:\.\d+)?)(?: ?[/⁄] ?(\d+))?/.exec(text.normalize('NFKC').trim()) ?? []
  const rating = (readNumber(top) ?? NaN) / Number(bottom)
  return Number.isFinite(rating) ? rating : undefined
}

export const aboutOf = (size: string, type: string, subtype: string, alignment: string): string =>
  [oneLine(`${size} ${type.toLowerCase()} ${subtype && `(${subtype})`}`), alignment]
    .filter(Boolean)
    .join(', ')

export function monsterOf(block: StatBlock): Monster {
  const { name, about, ac, hp, speed, scores, lines, sections } = block
  const [size = '', kind = ''] =
    about
      .toLowerCase()
      .replace(/ or \w+/, '')
      .match(/\p{L}+/gu) ?? []
  const walking = /^(?:walk:? )?(\d+)/i.exec(speed)?.[1]
  const legendary = sections['Legendary actions'] ?? []
  const uses = /(\d+) legendary actions|uses: (\d+)/i.exec(
    [...block.notes, ...legendary.map(({ name, desc }) => `${name}: ${desc}`)].join(' '),
  )
  const printed = Object.entries({ 'Armor Class': ac, 'Hit Points': withBonus(hp) }).filter(
    ([, text]) => /\D/.test(text.trim()),
  )
  return {
    Name: name,
    Kind: capitalised(kind),
    About: about,
    AC: leadingNumber(ac),
    HP: leadingNumber(hp),
    Speed: walking ?? (speed && 0),
    Movement: /^\d+( ?(ft|feet)\.?)?$/.test(speed) ? '' : speed,
    ...Object.fromEntries(SCORES.map((score, place) => [score, scores[place]])),
    CR: challengeOf(block.challenge),
    ...Object.fromEntries(
      LINES.map((line) => [
        line,
        /^[-–—]*$/.test(lines[line] ?? '')
          ? ''
          : lines[line]?.replace(/\bnon[ -]magical/gi, 'nonmagical'),
      ]),
    ),
    ...Object.fromEntries(
      SECTIONS.map((section) => [section, featureLines(sections[section] ?? [])]),
    ),
    'Legendary uses':
      legendary.length > 0 ? (uses?.[1] ?? uses?.[2] ?? USUAL_LEGENDARY_USES) : undefined,
    'Token size': CELLS[size],
    Icon: ICONS[kind],
    Notes: [printed.map(([label, text]) => `${label} ${text}.`).join(' '), ...block.notes]
      .filter(Boolean)
      .join('\n\n'),
  }
}
