import { posix } from 'node:path'
import type { NamedKind } from '@shared/imports'
import type { Bundle } from './bundle'
import { decode } from './decode'
import { isObject, looksLikeJson, parseJson } from './json'
import type { JsonObject } from './json'
import { checkSize, LIMITS } from './limits'
import { unfenced } from './text'

/** One kind of file that Bothy reads. `formats/recognise.ts` lists them. */
export interface Format<Content> {
  /** What the preview says that the file was taken as. */
  name: string
  /** Whether the file bears this format's marks. The first format to claim a file reads it. */
  claims(file: InputFile): boolean
  /** Refuses what is wrong with it. A file may hold several things, as a workbook does sheets. */
  read(file: InputFile): Read<Content>[] | Promise<Read<Content>[]>
}

export type Read<Content> = Content & { warnings?: string[] }

export const isMarkdownName = (path: string): boolean => /\.(md|markdown|mdown|mkd)$/i.test(path)

/** A file, in each form that a format may want it. Each is worked out once, when first asked for. */
export class InputFile {
  private decoded?: string
  private parsed?: { json: unknown }
  /** What it holds, if it is a zip. */
  zip?: Bundle

  constructor(
    /** Within the bundle. */
    readonly path: string,
    readonly bytes: Uint8Array,
    /** Itself and the files beside it, such as its pictures. */
    readonly bundle: Bundle,
    readonly as?: NamedKind,
  ) {}

  /** Without its folder or extension. */
  get name(): string {
    return posix.parse(this.path).name
  }

  get isPasted(): boolean {
    return this.bundle.location === undefined
  }

  /** Empty if it is not text. */
  get text(): string {
    checkSize('It', this.bytes.length, LIMITS.textBytes)
    return this.wholeText()
  }

  /** Whether it is prose or cells, and could be read as either. */
  get isText(): boolean {
    return Boolean(this.decoded?.trim()) && !looksLikeJson(this.wholeText())
  }

  /** Undefined if it is not JSON. */
  get json(): unknown {
    const isJson = !this.parsed && looksLikeJson(this.wholeText())
    this.parsed ??= { json: isJson ? parseJson(this.wholeText()) : undefined }
    return this.parsed.json
  }

  /** Its JSON's keys. Empty if it has none. */
  get object(): JsonObject {
    return isObject(this.json) ? this.json : {}
  }

  opensWith(signature: string): boolean {
    return [...signature].every((letter, at) => this.bytes[at] === letter.charCodeAt(0))
  }

  private wholeText(): string {
    if (this.decoded === undefined) {
      const text = this.zip ? '' : (decode(this.bytes) ?? '')
      // In Markdown a fence is part of the note.
      this.decoded = isMarkdownName(this.path) ? text : unfenced(text)
    }
    return this.decoded
  }
}
