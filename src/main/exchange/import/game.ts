/** Loading a changed game file into the campaign that plays it. */
import { builtInCreatures } from '@main/campaign/characters/bestiary'
import type { CampaignTable } from '@main/campaign/core/campaign-table'
import { gameFile } from '@main/campaign/core/game'
import { jsonIn } from '@main/campaign/core/read-record'
import { kindsFor } from '@main/campaign/features'
import { isObject } from '@main/formats/core/json'
import { quoted } from '@main/formats/core/text'
import { checkedGame, gameChanges } from '@main/rules'
import { plainDays } from '@main/rules/core/calendar/calendar'
import { worded } from '@main/rules/core/field-values'
import { PlainTable } from '@main/rules/core/plain-table'
import type { Ruleset } from '@main/rules/core/ruleset'
import { ROLES } from '@shared/characters'
import { refuse } from '@shared/refusal'
import { count, listed, withArticle } from '@shared/words'
import type { Staged, Staging } from './staging'

const MOST_NAMED = 6

const someOf = (things: string[]): string =>
  things.slice(0, MOST_NAMED).join('; ') +
  (things.length > MOST_NAMED ? `; and ${things.length - MOST_NAMED} more` : '')

/** The key of the first value that is in one and not the other. Zero and nothing are no loss. */
function lostFrom(stored: unknown, kept: unknown, key = ''): string | undefined {
  if (typeof stored !== 'object' || stored === null)
    return stored && stored !== kept ? key : undefined
  for (const [name, value] of Object.entries(stored)) {
    const lost = lostFrom(value, Object(kept)[name], name)
    if (lost) return lost
  }
}

/** A sheet keeps whatever the file stops naming. Coins and items have nowhere to. */
function refuseLosses({ store, drafts }: CampaignTable, next: Ruleset): void {
  const { kinds } = kindsFor(next)
  const losses = kinds
    .filter((of) => of.schema !== drafts.registry.kindNamed(of.kind)?.schema)
    .flatMap((of) =>
      store.records.all(of.kind).flatMap(({ data }) => {
        const stored = drafts.registry.kindNamed(of.kind)?.schema.safeParse(jsonIn(data)).data
        const { data: kept, error } = of.schema.safeParse(stored)
        const key =
          stored && (error ? String(error.issues[0]?.path.at(-1)) : lostFrom(stored, kept))
        return key
          ? `${quoted(String(key))} of ${(isObject(stored) && stored.name) || withArticle(of.noun)}`
          : []
      }),
    )
  if (losses.length > 0)
    refuse(
      `It has no place for what the campaign holds: ${someOf(losses)}. Keep those coins and item fields in the file, or clear them first.`,
    )
}

/** How everyone's values would read under the new rules, where that is not as they do now. */
function effectsOn(table: CampaignTable, next: Ruleset): { moved: string[]; hidden: Set<string> } {
  const { ruleset } = table
  const after = new PlainTable({ ...table.copyOfState(), content: {} }, plainDays, next)
  const fields = new Map(next.fields(after).map((field) => [field.key, field]))
  const [moved, hidden] = [[] as string[], new Set<string>()]
  for (const who of table.characters(...ROLES)) {
    const [was, is] = [ruleset.views.stats(table, who), next.views.stats(after, who)]
    const changes = Object.keys(was).filter((key) => key in is && is[key] !== was[key])
    if (changes.length > 0)
      moved.push(
        `${who.name}: ${listed(changes.map((key) => `${fields.get(key)?.label ?? key} ${was[key]} → ${is[key]}`))}`,
      )
    for (const field of ruleset.fields(table)) {
      const isShown = fields.get(field.key)?.input.kind === field.input.kind
      if (!isShown && field.read(who) && worded(field, field.read(who))) hidden.add(field.label)
    }
  }
  return { moved, hidden }
}

export function stageGame({ table }: Staging, source: string, isAlone: boolean): Staged {
  const { ruleset } = table
  const { ruleset: next, examples } = checkedGame(source)
  if (!ruleset.source)
    refuse(
      `${ruleset.name} is not played from a game file. To play ${next.name}, start a new campaign with it.`,
    )
  if (!isAlone) refuse('A game file is loaded on its own.')
  refuseLosses(table, next)

  const changes = gameChanges(ruleset.source, source)
  const { moved, hidden } = effectsOn(table, next)
  const names = new Set(builtInCreatures(next).map(({ name }) => name))
  const gone = builtInCreatures(ruleset).filter(({ name }) => !names.has(name))
  table.records.the(gameFile).source = source
  return {
    kind: 'game',
    summary: `the rules of ${next.name}`,
    facts: [
      ...(changes.length > 0 ? changes : [['Rules', 'The same as now.'] as [string, string]]),
      ['Characters', moved.length > 0 ? `${someOf(moved)}.` : 'Nobody’s numbers change.'],
      [
        'Examples',
        examples > 0 ? `${count(examples, 'plays', 'play')} as written.` : 'It has none.',
      ],
    ],
    warnings: [
      ...(hidden.size > 0
        ? [
            `What is written under ${listed([...hidden])} is kept out of sight, and returns if the file has it again.`,
          ]
        : []),
      ...(gone.length > 0
        ? [`The bestiary loses ${listed(gone.map(({ name }) => name))}. Those in play stay.`]
        : []),
    ],
  }
}
