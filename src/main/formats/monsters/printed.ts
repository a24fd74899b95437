/** Fifth-edition stat blocks as text, copied from a PDF or a web page, or in Markdown. */
import { monsterOf, SECTIONS } from './fifth'
import type { LINES, StatBlock } from './fifth'
import { oneLine, titleCased } from './monster'
import type { Feature, Found } from './monster'

const ARMOR = /^(?:armou?r class|ac)\b:? ?(?=\d)/i
const ABOUT = /^(tiny|small|medium|large|huge|gargantuan) \p{L}/iu
const SCORE_NAME = /\b(str|dex|con|int|wis|cha)\b/gi

const LABELS: [RegExp, 'ac' | 'hp' | 'speed' | 'challenge' | 'aside' | (typeof LINES)[number]][] = [
  [ARMOR, 'ac'],
  [/^(?:hit points|hp)\b:? ?(?=\d)/i, 'hp'],
  [/^speed\b:? ?/i, 'speed'],
  [/^(?:challenge(?: rating)?|cr)\b:? ?(?=[\d¼½⅛—-])/i, 'challenge'],
  [/^(?:saving throws|saves)\b:? ?/i, 'Saves'],
  [/^skills\b:? ?/i, 'Skills'],
  [/^(?:damage )?vulnerabilit(?:y|ies)\b:? ?/i, 'Vulnerabilities'],
  [/^(?:damage )?resistances?\b:? ?/i, 'Resistances'],
  [/^(?:damage )?immunit(?:y|ies)\b:? ?/i, 'Immunities'],
  [/^condition immunit(?:y|ies)\b:? ?/i, 'Condition immunities'],
  [/^senses\b:? ?/i, 'Senses'],
  [/^languages\b:? ?/i, 'Languages'],
  [/^(?=proficiency bonus|initiative|gear\b)/i, 'aside'],
]

/** "Nimble Escape." or "Fire Breath (Recharge 5–6).": a few words, with capitals to all but small ones. */
const FEATURE =
  /^((?:Variant: )?\p{Lu}[\p{L}'’/-]*(?:,? (?:\p{Lu}[\p{L}'’/-]*|of|the|and|or|in|on|to|with|from|a)){0,5}(?: ?\([^()]{1,80}\))?)([.:]) (.+)$/u

/** With a colon, these open a line within a feature. */
const CARRIES_ON =
  /^(Hit|Miss|Failure|Success|Failure or Success|Trigger|Response|At Will|Cantrips.*|.*Attack( Roll)?|.*Saving Throw)$/i

const plainLines = (text: string): string[] =>
  text
    .replace(/\u00ad\n?/g, '')
    .replace(/(?<=\p{Ll})-\n(?=\p{Ll})(?!foot|level)/gu, '')
    .split('\n')
    .map((line) =>
      oneLine(
        line
          .replace(/[ﬀ-ﬆ！-～\u2000-\u200a]/g, (letter) => letter.normalize('NFKC'))
          .replace(/^[>#\s]*(- )?|[*_]|^[|:\s-]+$|^\{\{.*|^\}\}$/g, '')
          .replace(/\||::/g, ' '),
      ),
    )
    .filter(Boolean)

/** In a row under their names, in a column, or each with its modifier and its save. */
function scoresIn(text: string): Pick<StatBlock, 'scores'> & { saves: string } {
  const triples = [
    ...text.matchAll(/\b(str|dex|con|int|wis|cha) (\d+) ([+−–-] ?\d+) ([+−–-] ?\d+)/gi),
  ]
  const saves = triples
    .filter(([, , , modifier, save]) => modifier !== save)
    .map(([, name = '', , , save]) => `${titleCased(name)} ${save}`)
  const scores = text.replace(/\([^()]*\)|[+−–-] ?\d+/g, ' ').match(/\d+/g) ?? []
  return { scores: scores.slice(0, 6).map(Number), saves: saves.join(', ') }
}

const isScoreLine = (line: string): boolean =>
  !/\p{L}/u.test(line.replace(SCORE_NAME, '').replace(/\b(mod|save)\b/gi, ''))

function blockOf(name: string, about: string, lines: string[]): StatBlock {
  const values: Partial<Record<(typeof LABELS)[number][1], string>> = {}
  const sections: StatBlock['sections'] = {}
  const notes: string[] = []
  let [scores, previous] = ['', '']
  let label: keyof typeof values | undefined
  let features: Feature[] | undefined
  for (const line of lines) {
    const section = SECTIONS.find(
      (each) => each.toLowerCase() === line.toLowerCase().replace(/:$/, ''),
    )
    const [pattern, key] = (!features && LABELS.find(([each]) => each.test(line))) || []
    const [, title, stop, desc = ''] = FEATURE.exec(line) ?? []
    const last = features?.at(-1)
    const isNew =
      title &&
      !(stop === ':' && CARRIES_ON.test(title)) &&
      (!last || !/(\b(the|a|an|of|or|and|its|is|with|DC \d+)|,)$/.test(previous))
    if (section) features = sections[section] ??= []
    else if (pattern && key) values[(label = key)] = line.replace(pattern, '')
    else if (
      !features &&
      isScoreLine(line) &&
      !/^\(?\d+d/.test(line) &&
      (scores ? !label : /\p{L}/u.test(line))
    )
      [scores, label] = [`${scores} ${line}`, undefined]
    else if (isNew) (features ??= sections.Traits = []).push({ name: title, desc })
    else if (last) last.desc += ` ${line}`
    else if (label && !features && label !== 'challenge') values[label] += ` ${line}`
    else notes.push(notes.length > 0 && !/[.!?]$/.test(previous) ? `${notes.pop()} ${line}` : line)
    previous = line
  }
  const { ac = '', hp = '', speed = '', challenge = '', aside = '', ...rest } = values
  const read = scoresIn(scores)
  return {
    name,
    about,
    ac,
    hp,
    speed,
    challenge,
    scores: read.scores,
    lines: { Saves: read.saves, ...rest },
    sections,
    notes: [aside, ...notes],
  }
}

export function inPrint(text: string): Found {
  const lines = /^[>*_\s-]*(armou?r class|ac)\b/im.test(text) ? plainLines(text) : []
  const isStart = (line: string, at: number): boolean =>
    ARMOR.test(line) &&
    lines.slice(at + 1, at + 5).some((each) => /^(hit points|hp)\b:? ?\d/i.test(each))
  const starts = lines.flatMap((line, at) => {
    const aboutAt = [at - 1, at - 2].find((each) => each > 0 && ABOUT.test(lines[each] ?? '')) ?? at
    return at > 0 && isStart(line, at) ? { at, nameAt: aboutAt - 1 } : []
  })
  const monsters = starts.map(({ at, nameAt }, place) => {
    const [name = '', ...about] = lines.slice(nameAt, at)
    const title = name === name.toUpperCase() ? titleCased(name) : name
    return monsterOf(blockOf(title, about.join(' '), lines.slice(at, starts[place + 1]?.nameAt)))
  })
  return { monsters, warnings: [], rest: lines.slice(0, starts[0]?.nameAt).join('\n') }
}
