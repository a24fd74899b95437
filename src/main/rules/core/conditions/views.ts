/** Effects and talents, as cards, sheets and the editor have them. */
import type { Badge, ListItem, Panel } from '@shared/blocks'
import { capitalised } from '@shared/words'
import type { Character } from '../character'
import type { CommonSheet, Effect, Talent } from '../common-sheet'
import { durationText, talentOf } from '../effects'
import { textField } from '../fields'
import type { Field } from '../fields'
import { entriesOf } from '../list-text'
import { changesText } from '../modifiers'
import type { Table } from '../table'
import { timeUntil, wakingEffects } from './lasting'

export const effectBadges = (sheet: CommonSheet): Badge[] =>
  wakingEffects(sheet).map(({ name }) => ({ text: name.toLowerCase(), tone: 'warn' }))

function timeLeft(table: Table, { until, from }: Effect): string {
  const { watchWord } = table.ruleset.effects
  if (from !== undefined) return `Dormant ${durationText(timeUntil(table, from), watchWord)}.`
  if (typeof until !== 'number') return until === 'lifted' ? '' : `Until the ${until} ends.`
  return `${durationText(timeUntil(table, until), watchWord).replace('for ', '')} left.`
}

export const talentName = ({ name, subject }: Talent): string =>
  subject ? `${name} (${subject})` : name

function described(table: Table, words: string, changes: Talent['changes']): string {
  const numbers = changesText(table.ruleset.effects.modifiable, changes)
  return [words, numbers && `${numbers}.`].filter(Boolean).join(' ')
}

export const talentItems = (table: Table, { talents }: CommonSheet): ListItem[] =>
  talents.map((talent) => {
    const notes = table.content(table.ruleset.effects.talents).called(talent.name)?.notes ?? ''
    return { text: talentName(talent), detail: described(table, notes, talent.changes) }
  })

export const listPanels = (title: string, items: ListItem[]): Panel[] =>
  items.length > 0 ? [{ title, blocks: [{ kind: 'list', items }] }] : []

export const effectPanels = (table: Table, { id: actor, sheet }: Character): Panel[] =>
  listPanels(
    'Effects',
    sheet.effects.map((effect) => ({
      text: effect.name,
      detail:
        `${effect.note || described(table, '', effect.changes)} ${timeLeft(table, effect)}`.trim(),
      buttons: [
        {
          label: 'End',
          call: { id: 'end-effect', actor, answers: { effect: effect.name } },
          instant: true,
        },
      ],
    })),
  )

/** For a sheet that has nothing more to say of either. */
export const modifierPanels = (table: Table, who: Character): Panel[] => [
  ...effectPanels(table, who),
  ...listPanels(table.ruleset.effects.talents.heading, talentItems(table, who.sheet)),
]

/** "Lucky", or "Specialist (locks)". */
export function readTalent(table: Table, text: string): Talent | undefined {
  const catalogue = table.content(table.ruleset.effects.talents)
  const [name = '', subject = ''] = catalogue.named(text) ? [text] : text.split(/[()]/)
  const entry = catalogue.named(name)
  return entry && talentOf(entry, subject.trim())
}

export function talentField(table: Table, group: string, placeholder?: string): Field {
  const { talents } = table.ruleset.effects
  const { all } = table.content(talents)
  return textField({
    key: talents.heading.toLowerCase(),
    label: talents.heading,
    group,
    placeholder,
    aliases: [capitalised(talents.noun)],
    entries: () => all.map(({ name }) => name),
    appliesTo: () => all.length > 0,
    read: ({ sheet }) => sheet.talents.map(talentName).join(', '),
    write({ sheet }, text) {
      const entries = entriesOf(text, /[,;\n](?![^()]{0,200}\))/)
      sheet.talents = entries.flatMap((entry) => readTalent(table, entry) ?? [])
      return entries.filter((entry) => !readTalent(table, entry))
    },
  })
}
