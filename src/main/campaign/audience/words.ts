/** The GM can mark a secret in any text at all, so every text for the players passes through here. */
import type { Audience } from '@shared/log'
import { replaceLinks } from '@shared/markdown/references'
import { mayHoldSecrets, withoutSecrets } from '@shared/markdown/secrets'

/** A name, a title or a line of the log. A link is only its words, since its name may be a secret. */
export function publicWords(text: string): string {
  if (!mayHoldSecrets(text) && !text.includes('[[')) return text
  // A line is made of several texts, and a mark left open in one would pair with the next one's.
  const [start = '', ...rest] = text.split('%%')
  const paired = rest.length % 2 === 0 || text.includes('\n') ? text : start
  const open = withoutSecrets(paired)
  const tidy = open === text ? open : open.replace(/(?<! ) +(?=[.,:;’”)])/g, '').trim()
  return replaceLinks(tidy, (_name, words) => words)
}

/** A copy of plain data, with every text in it as the players may read it. */
export function inPublicWords<Value>(value: Value): Value {
  if (typeof value === 'string') return publicWords(value) as Value
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value))
    return (typeof value[0] === 'number' ? value : value.map(inPublicWords)) as Value
  const entries = Object.entries(value).map(([key, each]) => [key, inPublicWords(each)])
  return Object.fromEntries(entries) as Value
}

export const wordedFor = <Value>(audience: Audience, value: Value): Value =>
  audience === 'gm' ? value : inPublicWords(value)
