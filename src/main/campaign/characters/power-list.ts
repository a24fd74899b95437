/** A creature's own powers, as its stat block, its sheet and a spreadsheet have them. */
import type { Character } from '@main/rules/core/character'
import { textField } from '@main/rules/core/fields'
import { MOMENT_KEYS, MOMENTS } from '@main/rules/core/powers'
import type { Power } from '@main/rules/core/powers'
import type { Block, Panel } from '@shared/blocks'
import { POWER_ACTIONS } from '@shared/calls'
import type { Button } from '@shared/calls'
import { folded } from '@shared/words'

const inWords = ({ when, text }: Power): string => `${MOMENTS[when]}${text && `: ${text}`}`

export const powerButton = (who: Character, { name }: Power, target?: string): Button => ({
  label: name,
  call: {
    id: POWER_ACTIONS.use,
    actor: who.id,
    answers: { power: name, ...(target && { target }) },
  },
})

/** A bestiary entry is not in play, and so has no buttons. */
export function powerBlocks(who: Character): Block[] {
  if (who.powers.length === 0) return []
  const items = who.powers.map((power) => ({
    text: power.name,
    detail: inWords(power),
    buttons: who.role === 'template' ? undefined : [{ ...powerButton(who, power), label: 'Use' }],
  }))
  return [{ kind: 'list', items }]
}

export function powerPanels({ id: actor, role, powers }: Character): Panel[] {
  if (role === 'player' && powers.length === 0) return []
  const items = powers.map((power) => {
    const answers = { power: power.name }
    const buttons = [
      { label: 'Edit', call: { id: POWER_ACTIONS.write, actor, answers } },
      { label: 'Remove', call: { id: POWER_ACTIONS.remove, actor, answers }, instant: true },
    ]
    return { text: power.name, detail: inWords(power), buttons }
  })
  const empty = 'Anything that the rules lack, such as a paralysing touch.'
  const add = { label: 'Add a power', call: { id: POWER_ACTIONS.write, actor } }
  const blocks: Block[] = [
    { kind: 'list', items, empty },
    { kind: 'buttons', buttons: [add] },
  ]
  return [{ title: 'Own powers', blocks }]
}

function readPower(line: string): Power | undefined {
  const [, name = '', moment = '', text = ''] = /^(.+?) \(([^()]+)\)(?::(.*))?$/.exec(line) ?? []
  const when = MOMENT_KEYS.find((key) => folded(MOMENTS[key]) === folded(moment))
  return when && { name, when, text: text.trim() }
}

/** A line each: "Paralysing touch (on a hit): paralysed for 2 rounds". */
export const powersField = textField({
  key: 'own-powers',
  label: 'Own powers',
  group: 'Who',
  long: true,
  isOnPanel: true,
  read: ({ powers }) =>
    powers
      .map(
        ({ name, when, text }) => `${name} (${MOMENTS[when].toLowerCase()})${text && `: ${text}`}`,
      )
      .join('\n'),
  write(who, typed) {
    const lines = typed.split('\n').flatMap((line) => line.trim() || [])
    who.powers = lines.flatMap((line) => readPower(line) ?? [])
    return lines.filter((line) => !readPower(line))
  },
})
