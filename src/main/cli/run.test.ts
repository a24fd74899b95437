import { expect, onTestFinished, test, vi } from 'vitest'
import { runCommandLine } from './run'

async function printedBy(line: string) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => undefined)
  onTestFinished(() => log.mockRestore())
  await runCommandLine(line.split(' '))
  return log.mock.lastCall![0]
}

test.each(['export --help', 'export a.bothy -h', 'help export'])(
  '%s explains that command’s options',
  async (line) => {
    const help = await printedBy(line)
    expect(help).toMatch(/-o, --out OUT +The file or folder to write/)
    expect(help).not.toContain('bothy roll')
  },
)

test('help alone lists every command', async () => {
  expect((await printedBy('--help')).match(/^bothy /gm)).toHaveLength(10)
})

test('an operand or a value may open with a minus sign', async () => {
  expect(await printedBy('roll -1d4 --dice 3')).toMatch(/= -3$/)
  expect(await printedBy('roll 2dF --dice -1,-1')).toMatch(/= -2$/)
})

test.each([
  ['show a.bothy --colour', 'There is no --colour option. See bothy show --help.'],
  ['roll 2d6 --dice', '--dice needs a value.'],
  ['export a.bothy log -o --players', '-o needs a value.'],
  ['export a.bothy log --players=no', '--players takes no value.'],
])('%s is refused', async (line, message) => {
  await expect(printedBy(line)).rejects.toThrow(message)
})
