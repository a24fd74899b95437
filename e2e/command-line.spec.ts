/** What only a real process shows. The commands are tested in `src/main/cli`. */
import { expect, test } from './support/gm'

test('results go to stdout, and a failure is one line on stderr with status 1', ({ gm }) => {
  expect(gm.cli('new', 'road.bothy', '--ruleset', 'bind', '--sample').status).toBe(0)
  const done = gm.cli('do', 'road.bothy', '1d20', '--dice', '17', '--json')
  expect(done).toMatchObject({ status: 0, stderr: '' })
  expect(JSON.parse(done.stdout)).toEqual({ log: ['Rolled 1d20: 17.'] })
  expect(gm.cli('do', 'road.bothy', 'march 5', 'dance a jig')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: '“dance a jig”: Bothy does not know that command.\n',
  })
})
