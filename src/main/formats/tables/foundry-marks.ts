/** The rolls, links and checks that Foundry and its game systems write into text. */
import { wordsOf } from '../core/html'

/** "Compendium.world.beasts.Actor.Grey Wolf" ends in a name. Most end in an id, which says nothing. */
export function nameIn(uuid: string): string {
  const [last = '', kind = 'entry'] = (uuid.split(/#| \w+=/)[0] ?? '').split('.').reverse()
  const isId = /^[a-z\d]{16}\b/i.test(last) && /\d|[a-z][A-Z]/.test(last.slice(0, 16))
  return isId ? `(a linked ${/^[A-Z][a-z]+$/.test(kind) ? kind.toLowerCase() : 'entry'})` : last
}

/** "type:reflex|dc:20" and "ability=dex dc=15" become "reflex DC 20" and "dex DC 15". */
const settingsInWords = (settings: string): string =>
  settings
    .replace(/\bdc[:=]/gi, 'DC ')
    .replace(/\b(?:type|ability|skill|formula|distance)[:=]/g, '')
    .replace(/\b\w+[:=][^\s|]*|#.*/g, '')
    .replace(/[[\]|\s]+/g, ' ')
    .trim()

/** Each may have one more pair of brackets inside it, as "2d6[fire]" does, and then a label. */
const INSIDE = String.raw`((?:[^[\]]|\[[^[\]]{0,100}\]){1,300})`
const LABEL = String.raw`(?:\{([^{}]{0,300})\})?`
const COMMAND = new RegExp(String.raw`\[\[(?:/(\w+) )?${INSIDE}\]\]${LABEL}`, 'g')
const REFERENCE = new RegExp(String.raw`[@&](\w{1,30})\[${INSIDE}\]${LABEL}`, 'g')

function command(all: string, verb: string | undefined, inside: string, label?: string): string {
  const words = settingsInWords(inside)
  if (/(?:\d|\b)d\d/i.test(words)) return words
  if (!verb) return all
  return label ?? (/^(save|check|damage)$/.test(verb) ? `${words} ${verb}` : words)
}

function reference(_all: string, kind: string, inside: string, label?: string): string {
  if (/RollTable/.test(kind + inside)) return `[[${label ?? nameIn(inside)}]]`
  return (
    label ?? (/^(Check|Damage|Template|Reference)$/i.test(kind) ? settingsInWords : nameIn)(inside)
  )
}

/** Rolls become dice, and links their words, or a `[[link]]` if they lead to a table. */
export const unmarked = (html: string): string =>
  wordsOf(html).replace(COMMAND, command).replace(REFERENCE, reference)
