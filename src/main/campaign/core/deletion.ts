/** Deleting a record leaves nothing that refers to it, and the GM is told what did. */
import { slotsAt } from '@main/rules/core/paths'
import type { Kind } from '@main/rules/core/records'
import { sameRef } from '@shared/ref'
import { listed } from '@shared/words'
import type { CampaignTable } from './campaign-table'
import type { Edit, Found } from './draft'
import { followLink, linkingBy, namesLost, refTo } from './links'
import { nounOf, targetOf, titleOf } from './record-index'

const MOST_NAMED = 8

/** Returns whether the referrer has to go too. */
function letGo(table: CampaignTable, referrer: Found, deleted: Found): boolean {
  for (const reference of referrer.of.refs ?? []) {
    for (const slot of slotsAt(referrer.value, reference.at)) {
      const target = targetOf(reference, slot.value)
      if (!target || !sameRef(target, refTo(deleted))) continue
      if (reference.onDelete === 'clear') slot.set(null)
      else if (reference.onDelete === 'drop') slot.drop()
      else {
        table.records.remove(referrer.of, referrer.id)
        return true
      }
    }
  }
  return false
}

/** Records with no title, such as tokens, are parts of others and are not worth a mention. */
function mention(records: Found[], sentence: (names: string) => string): string[] {
  const names = records.flatMap(({ of, value }) => {
    const title = titleOf(of, value)
    return title === undefined ? [] : `the ${nounOf(of, value)} “${title}”`
  })
  const more = names.length > MOST_NAMED ? [`${names.length - MOST_NAMED} more`] : []
  return names.length > 0 ? [sentence(listed([...names.slice(0, MOST_NAMED), ...more]))] : []
}

const canBeNamed = ({ drafts }: CampaignTable, { kind, title }: Kind): boolean =>
  title !== undefined ||
  drafts.registry.kinds.some(({ refs }) => refs?.some(({ to }) => to === kind))

function tidyAfter(table: CampaignTable, deleted: Found): void {
  const { of, value } = deleted
  if (!canBeNamed(table, of)) return
  const [gone, changed]: [Found[], Found[]] = [[], []]
  for (const referrer of table.records.referringTo(refTo(deleted))) {
    const asItWas = { ...referrer }
    ;(letGo(table, referrer, deleted) ? gone : changed).push(asItWas)
  }
  const unwritten = namesLost(table, { ...deleted, value: undefined, was: value }).filter(
    (name) => !followLink(table, name),
  )
  const news = [
    ...mention(gone, (names) => `With it went ${names}.`),
    ...mention(changed, (names) => `It is taken out of ${names}.`),
    ...mention(linkingBy(table, unwritten), (names) => `Its name is still written in ${names}.`),
  ]
  const title = titleOf(of, value)
  if (news.length > 0 && title !== undefined) {
    const text = [`The ${nounOf(of, value)} “${title}” is deleted.`, ...news].join(' ')
    table.log({ kind: 'note', text, audience: 'gm', tone: 'warn' })
  }
  for (const each of gone) tidyAfter(table, each)
}

export function followDeletions(table: CampaignTable, edits: Edit[]): void {
  for (const { of, id, value, was } of edits) {
    if (value === undefined) tidyAfter(table, { of, id, value: was })
  }
}
