import { PICTURE_ADDRESS, replaceLinks } from '../markdown/references'
import { withoutSecrets } from '../markdown/secrets'

export const HANDOUT_STYLES = ['plain', 'letter', 'poster', 'clipping', 'journal'] as const

export type HandoutStyle = (typeof HANDOUT_STYLES)[number]

export const STYLE_NAMES: Record<HandoutStyle, string> = {
  plain: 'handout',
  letter: 'letter',
  poster: 'wanted poster',
  clipping: 'newspaper clipping',
  journal: 'journal page',
}

/** Shares of a sheet, smallest first. */
export const HANDOUT_SIZES = ['quarter', 'half', 'page'] as const

export type HandoutSize = (typeof HANDOUT_SIZES)[number]

/** What the GM writes and chooses. */
export interface HandoutParts {
  title: string
  /** If not, the title is the GM's own name for it, and players never learn it. */
  showsTitle: boolean
  /** Markdown, which may hold secret passages. */
  text: string
  style: HandoutStyle
  /** The least that it takes: one that does not fit takes the next size up. */
  size: HandoutSize
  /** An icon's name, or nothing. It is the seal of a letter and the face on a poster. */
  emblem: string
}

/** A handout as the players get it. The title is empty if it is not theirs to read. */
export type PublicHandout = Omit<HandoutParts, 'showsTitle'>

/** A stored picture's description is never shown, and is often the name of its file. Its size stays. */
const DESCRIPTION = new RegExp(
  String.raw`!\[(?:(?:[^\]]*\|)?(\d{1,4}(?:x\d{1,4})?)|[^\]]*)\](?=\(${PICTURE_ADDRESS.source})`,
  'g',
)

export const publicHandout = (handout: HandoutParts): PublicHandout => ({
  title: handout.showsTitle ? withoutSecrets(handout.title) : '',
  text: replaceLinks(withoutSecrets(handout.text), (_name, words) => words).replace(
    DESCRIPTION,
    '![$1]',
  ),
  style: handout.style,
  size: handout.size,
  emblem: handout.emblem,
})
