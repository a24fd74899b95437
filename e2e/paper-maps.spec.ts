import { writeFileSync } from 'node:fs'
import { expect, test } from './support/gm'
import type { Gm } from './support/gm'
import { pdfEverything, pdfInfo, pdfPages, pdfPictures, pdfRaster, pdfText } from './support/pdf'
import { isNear, pictureOf, pixelsOf, runsOf } from './support/pixels'
import type { Colour } from './support/pixels'
import { ask, printDialog, printed, printedOn, proofOf } from './support/printing'

const MARKER = 'ZZSECRET'
const TILED = 'Tiled, at one inch a cell'
const WHOLE = 'The whole map, with its secrets'

/** The greys are so far apart that a soft edge between them is judged at its middle. */
const [LIGHT, DARK, HIDDEN, BLACK, WHITE]: Colour[] = [
  [170, 170, 170],
  [90, 90, 90],
  [255, 0, 255],
  [0, 0, 0],
  [255, 255, 255],
]

const CELL_PIXELS = 50
const DOTS = 300
const at = (inches: number) => Math.round(inches * DOTS)

async function addPicture(gm: Gm, bytes: Buffer) {
  writeFileSync(gm.path('picture.png'), bytes)
  return (await ask(gm, 'picture.add', { path: gm.path('picture.png') })).hash
}

/** Twenty cells by fourteen. The explored part is chequered: twelve across, less one corner. */
async function addCrypt(gm: Gm) {
  const picture = pictureOf(20 * CELL_PIXELS, 14 * CELL_PIXELS, (x, y) => {
    const [column, row] = [x, y].map((pixel) => Math.floor(pixel / CELL_PIXELS))
    if (column >= 12 || (column >= 5 && row >= 8)) return HIDDEN
    return (column + row) % 2 === 0 ? LIGHT : DARK
  })
  const scene = await ask(gm, 'scene.create', { shape: 'square' })
  await ask(gm, 'scene.setPicture', { scene, hash: await addPicture(gm, picture) })
  await ask(gm, 'scene.fit', { scene, pixelsPerCell: CELL_PIXELS, corner: { x: 0, y: 0 } })
  const settings = { name: MARKER, hasFog: true, usesSight: false, showsGrid: false }
  await ask(gm, 'scene.set', { scene, settings })
  const marks = [
    { kind: 'note', points: [{ x: 2.5, y: 4.5 }], text: `${MARKER} trap` },
    {
      kind: 'stroke',
      points: [
        { x: 1, y: 6 },
        { x: 4, y: 6 },
      ],
      colour: '#ff00ff',
      isSecret: true,
    },
  ]
  for (const mark of marks) await ask(gm, 'marks.add', { scene, mark })
  const points = [
    [0, 0],
    [12, 0],
    [12, 8],
    [5, 8],
    [5, 14],
    [0, 14],
  ].map(([x, y]) => ({ x, y }))
  return () => ask(gm, 'fog.set', { scene, shape: { kind: 'polygon', points }, reveals: true })
}

function expectInches(runs: number[], howMany: number) {
  expect(runs).toHaveLength(howMany)
  for (const run of runs) expect(Math.abs(run / DOTS - 1)).toBeLessThan(0.01)
}

/** The middle of each whole stroke of ink on a stretch of a line, well inside the map. */
function edgesAlong(isInked: (dot: number) => boolean) {
  const line = Array.from({ length: at(4.4) }, (_, dot) => Number(isInked(at(1.2) + dot))).join('')
  return [...line.matchAll(/(?<=0)1+(?=0)/g)].map(
    ({ index, 0: stroke }) => index + stroke.length / 2,
  )
}

test('maps and tokens print true to scale, and the players’ hold only what was found', async ({
  gm,
}) => {
  await gm.openSample('BIND')
  const explore = await addCrypt(gm)

  await test.step('with nothing explored, it says so', async () => {
    await gm.menu('print')
    await gm.button('Maps', printDialog(gm)).click()
    await expect(printDialog(gm).getByRole('alert')).toContainText('explored none of this map')
    await expect(gm.button('Save as PDF…')).toBeDisabled()
    await gm.page.keyboard.press('Escape')
    await explore()
  })

  await test.step('a printer that holds other paper does not shrink the tiles', async () => {
    const pdf = await printedOn(gm, 'Letter', 'Maps', TILED)
    expect(pdfInfo(pdf)).toMatchObject({ paper: 'letter', pages: 4 })
    const cells = runsOf(pdfRaster(pdf, 2, DOTS), { x: at(0.95) }, DARK)
    expectInches(
      cells.filter((run) => run > at(0.5)),
      5,
    )
  })

  await test.step('the players’ tiles', async () => {
    const pdf = await printed(gm, 'Maps', TILED)
    expect(pdfInfo(pdf)).toMatchObject({ paper: 'A4', title: 'Map' })
    const [assembly, ...pages] = pdfPages(pdf)
    expect(assembly).toMatch(/^How the 3 sheets join.* A1 B1 A2$/)
    expect(pages.map((page) => /(\w+) Map/.exec(page)![1])).toEqual(['A1', 'B1', 'A2'])
    expect(pages[0].replaceAll(' ', '')).toContain('B1goeshereA2goeshere')

    const page = pdfRaster(pdf, 2, DOTS)
    const cells = (line) => runsOf(page, line, DARK).filter((run) => run > at(0.5))
    expectInches(cells({ y: at(0.95) }), 3)
    expectInches(cells({ x: at(0.95) }), 5)
    const footer = Array.from({ length: at(0.3) }, (_, y) =>
      runsOf(page, { y: at(10.72) + y }, BLACK),
    )
    expectInches([Math.max(...footer.flat())], 1)

    expect(pdfEverything(pdf)).not.toContain(MARKER)
    expect(pixelsOf(pdfPictures(pdf), HIDDEN)).toBe(0)
  })

  await test.step('all of it for miniatures, with no secret', async () => {
    const pdf = await printed(gm, 'Maps', 'All of it, clean, for miniatures')
    expect(pdfText(pdf)).toContain('How the 6 sheets join')
    expect(pdfEverything(pdf)).not.toContain(MARKER)
  })

  await test.step('the GM’s page', async () => {
    const pdf = await printed(gm, 'Maps', WHOLE)
    expect(pdfPages(pdf)).toEqual([
      `${MARKER} · A cell is 1 step`,
      `Key to ${MARKER} 1. ${MARKER} trap`,
    ])
    expect(pixelsOf(pdfPictures(pdf), HIDDEN)).toBeGreaterThan(100_000)
  })

  await test.step('the players’ overland map', async () => {
    const pdf = await printed(gm, 'Maps', 'Overland map')
    expect(pdfText(pdf)).toBe('Overland map · A hex is 5 miles')
    expect(pdfPictures(pdf)).toHaveLength(1)
  })

  await test.step('a hex is an inch from flat to flat, whichever way it points', async () => {
    for (const shape of ['pointy', 'flat']) {
      const scene = await ask(gm, 'scene.create', { shape })
      await ask(gm, 'scene.set', { scene, settings: { columns: 6, rows: 6 } })
      const order = { ids: [scene], isTiled: true, savesInk: true, audience: 'gm' }
      const page = pdfRaster(await proofOf(gm, 'maps', order), 1, DOTS)
      // A line through the hexes' flat sides meets one edge to a hex, and any other meets two.
      const lines = Array.from({ length: 20 }, (_, step) =>
        edgesAlong((along) => {
          const across = at(2 + step / 20)
          const [x, y] = shape === 'pointy' ? [along, across] : [across, along]
          return !isNear(page, x, y, WHITE)
        }),
      )
      const [edges] = lines.sort((a, b) => a.length - b.length)
      expectInches(
        edges.slice(1, 4).map((edge, index) => edge - edges[index]),
        3,
      )
    }
  })

  await test.step('tokens, with what a portrait’s circle crops gone from the file', async () => {
    const portrait = pictureOf(300, 200, (x, y) =>
      Math.hypot(x - 150, y - 100) > 104 ? HIDDEN : LIGHT,
    )
    const id = await ask(gm, 'character.create', { name: `${MARKER} 3`, role: 'foe' })
    await ask(gm, 'portrait.set', { id, hash: await addPicture(gm, portrait) })
    const pdf = await printed(gm, 'Tokens', 'Save ink')
    expect(pdfText(pdf)).toContain('3 Marl Ysolt Pib Hask Thistle')
    expect(pdfEverything(pdf)).not.toContain(MARKER)
    expect(pixelsOf(pdfPictures(pdf), LIGHT)).toBeGreaterThan(100_000)
    expect(pixelsOf(pdfPictures(pdf), HIDDEN)).toBe(0)

    // The first token's rim begins at the margin, and the row through its middle is its widest.
    const page = pdfRaster(pdf, 1, DOTS)
    const inked = Array.from({ length: at(1.03) }, (_, x) => {
      const clear = runsOf(page, { x: at(0.44) + x }, WHITE)
      return clear.at(-1)! < page.height - at(1)
    })
    expectInches([inked.filter(Boolean).length], 1)
  })
})
