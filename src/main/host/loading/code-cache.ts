/**
 * Keeps V8's compiled code from one launch to the next. Node's own cache is taken before a module
 * has run, when nearly none of its functions are compiled. This one is taken afterwards.
 */
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { Module } from 'node:module'
import { basename, dirname, join } from 'node:path'
import { Script } from 'node:vm'
import { threadId } from 'node:worker_threads'
import { crc32 } from 'node:zlib'

interface Compiling extends Module {
  _compile(source: string, path: string): unknown
}

/** Less than this is not worth writing the file again for. */
const GROWTH = 1.02

const CHECKSUM_BYTES = 4

/** V8 trusts what it is given, and would crash on a damaged file at every launch. */
function read(path: string): Buffer | undefined {
  try {
    const bytes = readFileSync(path)
    const code = bytes.subarray(CHECKSUM_BYTES)
    return bytes.readUInt32LE() === crc32(code) ? code : undefined
  } catch {
    return undefined
  }
}

function write(path: string, code: Buffer): void {
  const bytes = Buffer.concat([Buffer.alloc(CHECKSUM_BYTES), code])
  bytes.writeUInt32LE(crc32(code))
  const partial = `${path}.${process.pid}-${threadId}`
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(partial, bytes)
  renameSync(partial, path)
}

/**
 * Covers the build's chunks that are loaded from now on, whose names hold the hash of their text.
 * The function returned saves those loaded since it was last called, one for each value it yields.
 */
export function cacheCode(build: string, folder: string): () => Generator<void> {
  const chunks = join(build, 'chunks')
  const unsaved: { script: Script; path: string; bytes: number }[] = []
  const prototype = Module.prototype as Compiling
  const compile = prototype._compile

  prototype._compile = function (...args) {
    const [source, filename] = args
    if (dirname(filename) !== chunks) return compile.apply(this, args)
    const path = join(folder, basename(filename))
    const cachedData = read(path)
    const script = new Script(Module.wrap(source), { filename, cachedData })
    unsaved.push({ script, path, bytes: script.cachedDataRejected ? 0 : (cachedData?.length ?? 0) })
    const run = script.runInThisContext() as (...scope: unknown[]) => unknown
    return run.call(this.exports, this.exports, this.require.bind(this), this, filename, chunks)
  }

  return function* () {
    if (unsaved.length === 0) return
    try {
      for (let next; (next = unsaved.shift()); yield) {
        const { script, path, bytes } = next
        const code = script.createCachedData()
        if (code.length > bytes * GROWTH) write(path, code)
      }
      const built = new Set(readdirSync(chunks))
      for (const name of readdirSync(folder))
        if (!built.has(name)) rmSync(join(folder, name), { recursive: true, force: true })
    } catch {
      // Without it, the next launch is only slower.
    }
  }
}
