import { expect, test } from 'vitest'
import { keyName, worksInABox } from './key-name'

const UNHELD = { ctrlKey: false, metaKey: false, altKey: false, shiftKey: false }
const nameOf = (key: string, code: string, held = {}) => keyName({ ...UNHELD, key, code, ...held })

test('Shift is named with a letter, but not with the symbol that it makes', () => {
  expect(nameOf('R', 'KeyR', { shiftKey: true })).toBe('shift+r')
  expect(nameOf('?', 'Slash', { shiftKey: true })).toBe('?')
})

test('the keys work on a Russian, Greek or French keyboard', () => {
  expect(nameOf('т', 'KeyN')).toBe('n')
  expect(nameOf('κ', 'KeyK', { metaKey: true })).toBe('ctrl+k')
  expect(nameOf('&', 'Digit1', { ctrlKey: true })).toBe('ctrl+1')
  expect(nameOf('a', 'KeyQ')).toBe('a')
})

test('in a text box, Alt and a digit is a shortcut only where it types nothing else', () => {
  const withAlt = (key) => worksInABox({ ...UNHELD, key, code: 'Digit3', altKey: true })
  expect(['3', '#', '¶'].map(withAlt)).toEqual([true, false, false])
})
