/** Reads PDFs back with poppler's tools. */
import { execFileSync } from 'node:child_process'
import { mkdtempSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { inflateSync } from 'node:zlib'
import { PNG } from 'pngjs'

const run = (tool: string, ...args: string[]) =>
  execFileSync(tool, args, { maxBuffer: 1 << 28, stdio: ['ignore', 'pipe', 'ignore'] })

const POINTS_PER_INCH = 72

/** The text of each page, with each run of white space as one space. */
export const pdfPages = (path: string) =>
  run('pdftotext', '-raw', path, '-')
    .toString()
    .split('\f')
    .slice(0, -1)
    .map((page) => page.normalize('NFKC').replace(/\s+/g, ' ').trim())

export const pdfText = (path: string) => pdfPages(path).join(' ')

export function pdfInfo(path: string) {
  const info = run('pdfinfo', path).toString()
  const field = (name: string) => new RegExp(`^${name}: +(.*)$`, 'm').exec(info)?.[1] ?? ''
  const [width, height] = field('Page size')
    .match(/[\d.]+/g)!
    .map(Number)
  return {
    title: field('Title'),
    pages: Number(field('Pages')),
    /** "A4" or "letter", either way up. */
    paper: /\((\w+)\)/.exec(field('Page size'))?.[1],
    inches: { width: width / POINTS_PER_INCH, height: height / POINTS_PER_INCH },
  }
}

/** The fonts that the PDF uses, and whether it carries each. */
export const pdfFonts = (path: string) =>
  run('pdffonts', path)
    .toString()
    .trim()
    .split('\n')
    .slice(2)
    .map((line) => ({
      name: line.split(' ')[0].replace(/^\w+\+/, ''),
      isEmbedded: /yes +\w+ +\w+ +\d+ +\d+$/.test(line),
    }))

/** One page, counted from 1, as pixels. */
export const pdfRaster = (path: string, page: number, dotsPerInch: number) =>
  PNG.sync.read(
    run('pdftoppm', '-png', '-r', `${dotsPerInch}`, '-f', `${page}`, '-l', `${page}`, path),
  )

/** Every picture as the PDF stores it, with the parts that a crop or a mask would hide. */
export function pdfPictures(path: string) {
  const folder = mkdtempSync(join(dirname(path), 'pictures-'))
  run('pdfimages', '-png', path, join(folder, 'picture'))
  return readdirSync(folder).map((name) => PNG.sync.read(readFileSync(join(folder, name))))
}

function inflated(stream: string) {
  try {
    return inflateSync(Buffer.from(stream, 'latin1')).toString('latin1')
  } catch {
    return ''
  }
}

/** Wherever a word could lie: the pages' text, the metadata, and the bytes of every stream. */
export function pdfEverything(path: string) {
  const bytes = readFileSync(path, 'latin1')
  const streams = [...bytes.matchAll(/stream\r?\n(.*?)endstream/gs)].map(([, s]) => inflated(s))
  return [pdfText(path), run('pdfinfo', path).toString(), bytes, ...streams].join('\n')
}
