import { readRolls } from '@shared/roll-ranges'
import type { Row } from '../sheets/sheet'

export const DICE = /(?<![\p{L}\d])\d*d(?:\d+|%|f)(?:\s?[+−-]\s?(?:\d*d)?\d+)*(?![\p{L}\d])/iu

export const HEADINGS = {
  roll: new RegExp(
    `^(rolls?|range|die|dice|from|min|low)\\b|^\\(?${DICE.source}\\)?( (rolls?|results?))?$`,
    'iu',
  ),
  to: /^(to|max|high)$/i,
  weight: /^(weight|chance|odds)$/i,
  when: /^(when|watch|interval)$/i,
  text: /^(results?|text|entry|encounters?|events?|outcomes?|name)$/i,
}

export const isHeadings = ({ cells }: Row): boolean =>
  !cells.some(readRolls) &&
  cells.some((cell) => Object.values(HEADINGS).some((heading) => heading.test(cell)))
