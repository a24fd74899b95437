import { writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { scratchFolder } from '@main/campaign/testing/campaigns'
import { campaignIn, withExtension } from './paths'

test('a launcher may name the campaign by a path or by a URL', () => {
  const path = resolve('Café 100%.bothy')
  expect(campaignIn(['--no-sandbox', 'Café 100%.bothy'])).toBe(path)
  expect(campaignIn([pathToFileURL(path).href])).toBe(path)
  expect(campaignIn(['.'])).toBeUndefined()
})

test('a name saved without its extension gets it, and replaces nothing unasked', () => {
  const road = join(scratchFolder(), 'Road 1.5')
  expect(withExtension(road, 'bothy')).toBe(`${road}.bothy`)
  writeFileSync(`${road}.bothy`, '')
  expect(withExtension(road, 'bothy')).toBe(`${road} 2.bothy`)
  expect(withExtension(`${road}.BOTHY`, 'bothy')).toBe(`${road}.BOTHY`)
})
