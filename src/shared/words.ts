/** With a true minus sign. */
export const numeral = (value: number): string => (value < 0 ? `−${-value}` : `${value}`)

export const signed = (value: number): string => (value > 0 ? `+${value}` : numeral(value))

let collator: Intl.Collator | undefined

/** Puts "Room 2" before "Room 10". A collator takes a frame's time to make, so it waits until needed. */
export const inNaturalOrder = (one: string, other: string): number =>
  (collator ??= new Intl.Collator('en', { numeric: true })).compare(one, other)

const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' }

export const ordinal = (place: number): string =>
  `${place}${ENDINGS[new Intl.PluralRules('en', { type: 'ordinal' }).select(place)] ?? 'th'}`

/** Of one of our own nouns: "maps", "entries", "sets of house rules". */
export const plural = (noun: string): string =>
  noun.replace(/^.+?(?= of |$)/, (head) =>
    head === 'person'
      ? 'people'
      : /[^aeiou]y$/.test(head)
        ? `${head.slice(0, -1)}ies`
        : /(s|sh|ch|x)$/.test(head)
          ? `${head}es`
          : `${head}s`,
  )

/** "1 ration", "2 rations", "3 torches". */
export const count = (amount: number, one: string, many = `${one}s`): string =>
  `${numeral(amount)} ${amount === 1 ? one : many}`

/** "a lantern", "an oil lamp". It goes by spelling, and so misses a silent h. */
export const withArticle = (noun: string): string =>
  `${/^(?!uni|use|eu|one\b)[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`

/** "Marl", "Marl and Pib", "Marl, Pib and Hask". */
export const listed = (items: readonly string[], joiner = 'and'): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`

/** Names as a list, with any crowd of numbered ones as one item: "Marl, Pib and 12 × Goblin". */
export function rollCall(named: readonly { name: string }[]): string {
  const kinds = Map.groupBy(named, ({ name }) => name.replace(/ \d+$/, ''))
  return listed(
    [...kinds].flatMap(([kind, all]) =>
      all.length > 4 ? `${all.length} × ${kind}` : all.map(({ name }) => name),
    ),
  )
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1)

/** Whole percent, never rounding a possible thing to 0% or an uncertain one to 100%. */
export function percent(chance: number): string {
  const whole = Math.round(chance * 100)
  if (whole === 0 && chance > 0) return '<1%'
  if (whole === 100 && chance < 1 - 1e-12) return '>99%'
  return `${whole}%`
}

/** Text as it is compared: without case, accents or stray spaces. */
export const folded = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()
    .replace(/[’‘]/g, "'")
    .replace(/\s+/g, ' ')
    .trim()

/** Letters that Unicode does not count as another with an accent. */
const PLAIN_LETTERS: Record<string, string> = {
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ß: 'ss',
  ı: 'i',
  ς: 'σ',
}

export const inPlainLetters = (text: string): string =>
  text.replace(/[æœøłđðþßıς]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)

/**
 * A name as a hurried GM would type it: folded, and also without emoji, Hebrew and Arabic vowel
 * points, or letters that most keyboards lack. Stored keys and the search index use `folded`.
 */
export function simplified(name: string): string {
  const text = folded(name)
  if (/^[ -~]*$/.test(text)) return text
  const plain = inPlainLetters(text)
    .replace(/\p{Extended_Pictographic}|\p{Emoji_Modifier}|\u200d|\ufe0f/gu, '')
    .replace(/[\u0591-\u05c7\u064b-\u065f\u0670]/g, '')
  return folded(plain) || text
}

const RIGHT_TO_LEFT_NAME_END = /[\p{Script=Hebrew}\p{Script=Arabic}]\p{M}*( \d+)?(?=[:,.;]| [(·])/gu

/** Stops a right-to-left name in one of our sentences from swapping places with what follows. */
export const leftToRight = (sentence: string): string =>
  sentence.replace(RIGHT_TO_LEFT_NAME_END, '$&\u200e')

/** Reads "+2", "−1", "2.0" and "2,5". Anything else, "1,000" included, is not guessed at. */
export function readNumber(text: string): number | undefined {
  const plain = text
    .normalize('NFKC')
    .replace(/[−–—]/g, '-')
    .trim()
    .replace(/^([+-])\s+/, '$1')
  if (!/^[+-]?(\d+([.,]\d*)?|\.\d+)$/.test(plain) || /^[+-]?[1-9]\d{0,2},\d{3}$/.test(plain)) return
  return Number(plain.replace(',', '.')) + 0
}

/** Changes the word that is counted: "bag" in "bag of salt", "key" in "brass key (bent)". */
const inflected = (name: string, inflect: (word: string) => string): string =>
  name.replace(/\p{Script=Latin}+(?= of | with | \(|,|$)/u, inflect)

/** A guess by the usual rules of English. What ends in a single "s" is taken as plural already. */
export const pluralOf = (name: string): string =>
  inflected(name, (word) => {
    if (/(ss|x|ch|sh)$/i.test(word)) return `${word}es`
    return /s$/i.test(word)
      ? word
      : `${word.replace(/([^aeiou])y$/, '$1ie').replace(/ife$/, 'ive')}s`
  })

export const singularOf = (name: string): string =>
  inflected(name, (word) =>
    word
      .replace(/(?<=..)ies$/, 'y')
      .replace(/(kni|wi)ves$/, '$1fe')
      .replace(/(ss|[io]x|ch|sh)es$|([^s])s$/, '$1$2'),
  )

const TITLES = /^(?:an?|the|old|young|little|big|sir|lady|lord|mrs?|ms|miss|dr|professor)\.? /i

/** "Vera Lund", for Dr Vera Lund. */
export const withoutTitle = (name: string): string => name.replace(TITLES, '')
