/** A GM's own game file, checked on its way in and given its schema on its way out. */
import { basename, dirname, join } from 'node:path'
import { writeWhole } from '@main/formats/core/files'
import { readGameFile } from '@main/formats/games/game-file'
import { checkedGame, gameJsonSchema } from '@main/rules'
import { Refusal, refuse } from '@shared/refusal'
import { count } from '@shared/words'

const SCHEMA_FILE = 'bothy-game.schema.json'

/** Editors find a schema by this comment. */
const SCHEMA_LINE = `# yaml-language-server: $schema=${SCHEMA_FILE}\n`

/** Refuses with the file's name, and each line that is wrong and why. */
export function checkGameAt(path: string): ReturnType<typeof checkedGame> & { verdict: string } {
  try {
    const game = checkedGame(readGameFile(path))
    const played =
      game.examples > 0
        ? `, and ${count(game.examples, 'example plays', 'examples play')} as written`
        : ''
    return { ...game, verdict: `${basename(path)} is sound${played}.` }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    return refuse(`${basename(path)}: ${error.message}`)
  }
}

/** With the JSON Schema beside it. */
export function saveGameFile(path: string, source: string): void {
  writeWhole(path, source.includes('yaml-language-server:') ? source : SCHEMA_LINE + source)
  writeWhole(join(dirname(path), SCHEMA_FILE), gameJsonSchema())
}
