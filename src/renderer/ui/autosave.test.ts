import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { nextTick, ref } from 'vue'
import { refuse } from '@shared/refusal'
import { createAutosave } from './autosave'
import type { AutosaveOptions } from './autosave'

beforeEach(() => vi.useFakeTimers())
afterEach(() => vi.useRealTimers())

/** A box over a field that trims what it stores, and refuses the word "drowning". */
function box(kind: AutosaveOptions['kind'], first = '') {
  const stored = ref(first)
  const saves: string[] = []
  const autosave = createAutosave({
    kind,
    stored: () => stored.value,
    async save(text) {
      if (text.includes('drowning')) refuse('No such ability.')
      saves.push(text)
      stored.value = text.trim()
    },
  })
  async function type(keys: string) {
    for (const key of keys) {
      autosave.text.value += key
      await vi.advanceTimersByTimeAsync(200)
    }
  }
  return { ...autosave, stored, saves, type }
}

test('steady typing is never more than five seconds from being stored', async () => {
  const { type, text, stored, saves } = box('prose')
  for (let key = 0; key < 60; key++) {
    await type('a')
    expect(text.value.length - stored.value.length).toBeLessThanOrEqual(25)
  }
  expect(saves).toHaveLength(2)
})

test('a pause stores the text, and its tidied echo waits until the box is left', async () => {
  const { type, text, stored, flush, saves } = box('prose')
  await type('the well ')
  await vi.advanceTimersByTimeAsync(1500)
  expect([stored.value, text.value]).toEqual(['the well', 'the well '])
  await flush()
  expect(text.value).toBe('the well')
  expect(saves).toHaveLength(1)
})

test('half a number is not stored', async () => {
  const { type, flush, saves } = box('number')
  await type('1')
  await vi.advanceTimersByTimeAsync(60_000)
  await type('2')
  await flush()
  expect(saves).toEqual(['12'])
})

test('refused text stays until it is mended or given up', async () => {
  const { type, text, stored, refusal, flush, revert } = box('line', 'undead')
  await type(', drowning touch')
  expect(await flush()).toBe(false)
  stored.value = 'slow'
  await nextTick()
  expect([text.value, refusal.value]).toEqual(['undead, drowning touch', 'No such ability.'])

  text.value = 'undead, claws'
  expect(await flush()).toBe(true)
  expect([stored.value, refusal.value]).toEqual(['undead, claws', ''])

  await type(', drowning')
  await flush()
  revert()
  expect([text.value, refusal.value]).toEqual(['undead, claws', ''])
})

test('an undo shows in the box, but never over unsaved typing', async () => {
  const { type, text, stored, flush } = box('prose', 'one')
  stored.value = 'two'
  await nextTick()
  expect(text.value).toBe('two')
  await type('!')
  stored.value = 'three'
  await nextTick()
  await flush()
  expect([text.value, stored.value]).toEqual(['two!', 'two!'])
})
