import { refuse } from '@shared/refusal'
import { listed, signed } from '@shared/words'
import type { Action } from '../core/action'
import { askNumber, object, pick, roll, say, title, toggles } from '../core/ask'
import { askName } from '../core/ask-name'
import { offerIf } from '../core/offer'
import type { Procedure } from '../core/procedure'
import { STARTING_RATIONS } from '../core/starting-rations'
import { rollBy } from './blow'
import { isPlayer, sheetSchema } from './game'
import type { Creature, Skirmish, SkirmishTable } from './game'
import { classOf, grown, isDead, levelOf, levelsDue } from './numbers'
import { ALL_PROGRESSIONS, HIGHEST_LEVEL, PROGRESSIONS, weightOf, xpToEnd } from './vectors'

export const MOST_XP = 1e10
const CLASS_ICONS: Record<string, string> = {
  Fighter: 'visored-helm',
  Wizard: 'wizard-face',
  Priest: 'monk-face',
  Rogue: 'hooded-assassin',
}

/** Split evenly, and rounded down. */
export function* shareXp(table: SkirmishTable, players: Creature[], fallback?: number): Procedure {
  const label = `XP to share between ${listed(players.map(({ name }) => name))}`
  const amount = Math.floor(
    (yield* askNumber({ key: 'xp', label, min: 0, max: 1e9, fallback })) / players.length,
  )
  if (amount === 0) return
  for (const player of players) {
    player.sheet.xp = Math.min(MOST_XP, player.sheet.xp + amount)
    const isDue = levelsDue(table, player.sheet) > 0
    table.log({
      kind: 'character',
      text: `${player.name} gains ${amount} XP${isDue ? ', and can level up' : ''}.`,
      who: [player],
      tone: 'good',
      tallies: [{ verb: 'gained', what: 'XP', amount, who: player.name }],
      ...(isDue && { button: { label: 'Level up', call: { id: 'level-up', actor: player.id } } }),
    })
  }
}

export function whyNoLevel(table: SkirmishTable, { name, sheet }: Creature): string | undefined {
  const gains = classOf(table, sheet)?.gains
  if (!gains || levelsDue(table, sheet) > 0) return undefined
  return `${name} has ${sheet.xp} XP, and level ${levelOf(sheet) + 1} takes ${xpToEnd(gains, levelOf(sheet))}.`
}

function* levelUp(table: SkirmishTable, actor: Creature): Procedure {
  const { sheet } = actor
  const { gains } = classOf(table, sheet) ?? refuse(`${actor.name} has no class to advance in.`)
  if (levelOf(sheet) >= HIGHEST_LEVEL) refuse(`Level ${HIGHEST_LEVEL} is the highest.`)
  yield* title(`${actor.name} levels up`)
  const reason = whyNoLevel(table, actor)
  if (reason) yield* object(table, 'no-xp', reason)

  const before = ALL_PROGRESSIONS.map((each) => grown(table, sheet, each))
  do {
    const label = `Hit points for level ${levelOf(sheet) + 1}`
    const { total } = yield* roll({
      key: 'hit-die',
      label,
      dice: `1d${gains.hp}`,
      ...rollBy(actor),
    })
    sheet.hpRolls.push(total)
  } while (levelsDue(table, sheet) > 0)
  const gained = ALL_PROGRESSIONS.flatMap((each, index) => {
    const gain = grown(table, sheet, each) - (before[index] ?? 0)
    return gain > 0 ? `${PROGRESSIONS[each].toLowerCase()} ${signed(gain)}` : []
  })
  const text = `${actor.name} reaches level ${levelOf(sheet)}: ${listed(gained) || 'no gains'}.`
  yield* say(text, 'good')
  table.log({ kind: 'character', text, who: [actor], tone: 'good' })
}

export function enrol(
  table: SkirmishTable,
  name: string,
  species: string,
  className: string,
): Creature {
  const sheet = sheetSchema.parse({ className, species, rations: STARTING_RATIONS })
  return table.add({ name, role: 'player', icon: CLASS_ICONS[className], sheet })
}

function* newAdventurer(table: SkirmishTable): Procedure {
  const { classes, species } = table.memory
  const people = yield* pick({
    key: 'species',
    label: 'Species',
    from: species,
    option: ({ name }) => ({ value: name, label: name }),
    fallback: species[0],
    none: 'There are no species. Add one beside the house rules.',
  })
  const calling = yield* pick({
    key: 'class',
    label: 'Class',
    from: classes,
    option: ({ name, gains }) => ({ value: name, label: name, hint: `X ${weightOf(gains)}` }),
    fallback: classes[0],
    none: 'There are no classes. Add one beside the house rules.',
  })
  const name = yield* askName(`${people.name} ${calling.name}`)
  const hero = enrol(table, name, people.name, calling.name)
  table.log({
    kind: 'character',
    text: `${name} joins the party, with skill points to spend.`,
    who: [hero],
  })
}

function* awardXp(table: SkirmishTable): Procedure {
  const players = table.characters('player').filter((each) => !isDead(table, each))
  const ids = yield* toggles({
    key: 'who',
    label: 'Who shares it',
    options: players.map(({ id, name }) => ({ value: id, label: name })),
    fallback: players.flatMap(({ id, presence }) => (presence === 'present' ? id : [])),
  })
  if (ids.length === 0) refuse('There is nobody to share the XP.')
  yield* shareXp(
    table,
    players.filter(({ id }) => ids.includes(id)),
  )
}

export const advancementActions: Action<Skirmish>[] = [
  {
    id: 'level-up',
    label: 'Level up',
    icon: 'upgrade',
    group: 'Advance',
    offer: (table, actor) => offerIf(isPlayer(actor) && levelsDue(table, actor.sheet) > 0),
    run: levelUp,
  },
  {
    id: 'new-adventurer',
    label: 'New adventurer',
    icon: 'swordman',
    place: 'party',
    run: newAdventurer,
  },
  { id: 'award-xp', label: 'Award XP', icon: 'upgrade', place: 'party', run: awardXp },
]
