/** From the text of a field to one ability a line. */

const MISREAD: Record<string, string> = { l: '1', I: '1', O: '0', S: '5' }

/** Published bestiaries were scanned, and say "72 (l6d8)", "6 (1 d6 + 3)" and "DC l3". */
export const withDigitsMended = (text: string): string =>
  text.replace(/(?<=\d ?\()[\dlIOS]+ ?d[\dlIOS]+\b|(?<=\bDC )[lI]\d\b/g, (figure) =>
    figure.replace(/[lIOS ]/g, (letter) => MISREAD[letter] ?? ''),
  )

export const sentencesOf = (text: string): string[] => text.split(/\. (?=\p{Lu})/u)

/** "Breath Weapons" offers a "Fire Breath", and "Eye Rays" a "Charm Ray". */
export function offers(parent: string, option: string): boolean {
  const words = option.toLowerCase().split(' ')
  const kinds = parent.toLowerCase().split(' ')
  return words.length > 1 && kinds.some((kind) => kind.replace(/s$/, '') === words.at(-1))
}

const HEADING = /(?<=[.:] )(?:\d+\. )?((?:\p{Lu}[\p{L}-]+ ){1,2}\p{Lu}\p{L}+)\. /gu

/** An ability's options are printed inside it, or under it. Here each gets a line. */
function withOptionsApart(line: string): string[] {
  const [name = ''] = line.split(/ ?[(.:]/, 1)
  return line
    .replace(HEADING, (all, option: string) => (offers(name, option) ? `\n${option}. ` : all))
    .split(/ ?\n/)
}

export const linesOf = (text: string): string[] =>
  text
    .split('\n')
    .map((line) => line.replace(/[*_]/g, '').replace(/\s+/g, ' ').replace(/^ ?- /, '').trim())
    .filter(Boolean)
    .flatMap(withOptionsApart)
