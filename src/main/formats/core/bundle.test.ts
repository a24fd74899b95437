import fc from 'fast-check'
import { strToU8, zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { Refusal } from '@shared/refusal'
import { zipBundle } from './bundle'

const zipOf = (files: Record<string, string>, level: 0 | 6 = 6) =>
  Buffer.from(
    zipSync(
      Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])),
      { level },
    ),
  )

const edited = (zip: Buffer, from: string, to: string) =>
  Buffer.from(zip.toString('latin1').replaceAll(from, to), 'latin1')

async function contentsOf(zip: Uint8Array) {
  const bundle = await zipBundle(zip)
  const textAt = (path: string) => Buffer.from(bundle.read(path, 1000)!).toString()
  return Object.fromEntries(bundle.paths().map((path) => [path, textAt(path)]))
}

test('paths are read as any system writes them, without its hidden files', async () => {
  const zip = zipOf({ './a.md': 'A', 'b\\c.md': '', '__MACOSX/._a.md': 'X', Caf12: 'M', Zo3: 'W' })
  expect(await contentsOf(edited(edited(zip, 'Caf12', 'Caf\xc3\xa9'), 'Zo3', 'Zo\x89'))).toEqual({
    'a.md': 'A',
    'b/c.md': '',
    Café: 'M',
    Zoë: 'W',
  })
})

test('a zip with 64-bit sizes is read', async () => {
  const zip = Buffer.from(
    'UEsDBC0AAAAIAKFWmV3xhmx6//////////8BABQAYQEAEAADAAAAAAAAAAUAAAAAAAAAy89LBQBQSwMELQAAAAgAoVaZXWaKyhH//////////wEAFABiAQAQAAMAAAAAAAAABQAAAAAAAAArKc8HAFBLAQItAy0AAAAIAKFWmV3xhmx6//////////8BABQAAAAAAAAAAACAAQAAAABhAQAQAAMAAAAAAAAABQAAAAAAAABQSwECLQMtAAAACAChVpldZorKEf//////////AQAcAAAAAAAAAAAAgAH/////YgEAGAADAAAAAAAAAAUAAAAAAAAAOAAAAAAAAABQSwYGLAAAAAAAAAAtAC0AAAAAAAAAAAACAAAAAAAAAAIAAAAAAAAAjgAAAAAAAABwAAAAAAAAAFBLBgcAAAAA/gAAAAAAAAABAAAAUEsFBgAAAAACAAIAjgAAAHAAAAAAAA==',
    'base64',
  )
  expect(await contentsOf(zip)).toEqual({ a: 'one', b: 'two' })
})

test('a file that has changed inside a zip is refused', async () => {
  const zip = zipOf({ 'a.csv': 'Eel,1' }, 0)
  await expect(contentsOf(edited(zip, 'Eel,1', 'Eel,3'))).rejects.toThrow('damaged')
})

test('a file longer than the directory says is refused', async () => {
  const zip = zipOf({ 'a.csv': 'x'.repeat(5000) })
  zip.writeUInt32LE(10, zip.indexOf('PK\x01\x02') + 24)
  await expect(contentsOf(zip)).rejects.toThrow('damaged')
})

test('whichever byte is spoilt, a zip is refused or gives true contents', async () => {
  const texts = ['one '.repeat(9), 'two']
  const zip = zipOf({ a: texts[0]!, b: texts[1]! })
  const isSafe = async (at: number, byte: number) => {
    try {
      return Object.values(await contentsOf(zip.with(at, byte))).every((text) =>
        texts.includes(text),
      )
    } catch (error) {
      return error instanceof Refusal
    }
  }
  await fc.assert(fc.asyncProperty(fc.nat(zip.length - 1), fc.nat(255), isSafe), { numRuns: 400 })
})
