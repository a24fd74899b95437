/**
 * The GM watches the table, and often types with the cursor in no box. A key is a shortcut only
 * if it stands alone. Anything longer is text: it goes to the command bar, where it can do only
 * what it says, and none of its letters, spaces or its Enter presses anything on the way.
 */
import { SlowWord } from './slow-word'
import type { Checkpoint } from './slow-word'

/** The longest gap between two keys of a word. */
const LONE_KEY_MS = 450
/** After this long, whatever was typed into a box is over, however the cursor then moves. */
const SENTENCE_GAP_MS = 2000

export interface Shortcut {
  canRetract: boolean
  /** False if nothing wanted the key. */
  press(): boolean
  retract(): void
}

export interface TextBox {
  /** Takes the cursor and the text so far. False if it has no use for the text. */
  take(text: string): boolean
  element(): HTMLElement | null
  checkpoint(): Checkpoint
}

/** The characters typed since the last click, Enter, Tab, arrow or the like. */
interface Run {
  text: string
  /**
   * - `shortcut`: one key, perhaps repeated, which more typing would make a word
   * - `boxed`: typed into a box that the cursor was in
   * - `diverted`: sent to the command bar
   * - `dropped`: it has nowhere to go
   */
  state: 'shortcut' | 'boxed' | 'diverted' | 'dropped'
  lastKey: string
  lastAt: number
  dialog: Element | null
  retract?(): void
}

const TEXT_BOXES =
  'textarea, form select, input:not([type=checkbox], [type=radio], [type=range], [type=color])'
const SILENT = /^(Shift|Control|Alt|AltGraph|Meta|CapsLock|Dead|Process|Unidentified)$/
const MOVES_CURSOR = /^(Tab|Arrow.*|Home|End|F6| )$/
/** These step a map's cursor from token to token. */
const MAP_JUMPS = /^[[\]{}]$/
const MAP_ZOOMS = /^[+=-]$/
const LETTER = /^\p{L}$/u
const DIGIT = /^\d$/

export const isTyping = (target: EventTarget | null = document.activeElement): boolean =>
  target instanceof HTMLElement && (target.isContentEditable || target.matches(TEXT_BOXES))

const openDialog = (): Element | null =>
  [...document.querySelectorAll('dialog:modal')].pop() ?? null
const targetOf = ({ target }: Event): Element => target as Element
const isMap = (event: Event): boolean => targetOf(event).role === 'application'

function isCharacter(event: KeyboardEvent): boolean {
  const isChord = event.ctrlKey || event.metaKey || event.altKey
  if (isChord && !event.getModifierState('AltGraph')) return false
  return [...event.key].length === 1 && !(isMap(event) && MAP_JUMPS.test(event.key))
}

/** A box for a number would keep the digits of a sentence and drop the rest. */
const goesInBox = (event: KeyboardEvent): boolean =>
  isTyping(event.target) &&
  !(targetOf(event).matches('[type=number]') && /[\p{L} ]/u.test(event.key))

function swallow(event: Event): void {
  event.preventDefault()
  event.stopImmediatePropagation()
}

export class TypingGuard {
  private run?: Run
  /** Presses of a letter that cannot be taken back, waiting to be sure that no word follows. */
  private held: Shortcut[] = []
  /** The lone letters that were pressed just before this run. */
  private slow?: SlowWord
  private timer?: ReturnType<typeof setTimeout>
  /** The last key that was not text, or nothing after a click. */
  private lastControlKey = ''
  /** The GM works maps by keyboard, so a tool's digit may be followed at once by its use. */
  private steersMaps = false

  constructor(private readonly strayTextBox: () => TextBox | undefined) {}

  onPointerDown(event: Event): void {
    if (targetOf(event).closest('[role=application]')) this.steersMaps = false
    this.endRun('')
    this.slow = undefined
  }

  /** Sees each key before any control does, and stops those that belong to stray text. */
  screen(event: KeyboardEvent): void {
    if (SILENT.test(event.key)) return
    const { run } = this
    if (run?.state === 'boxed' && event.timeStamp - run.lastAt > SENTENCE_GAP_MS) this.endRun('')
    if (isCharacter(event)) return this.screenCharacter(event)
    this.screenControlKey(event)
    this.slow = undefined
  }

  /** Decides what becomes of a character that begins a run. False for any other key. */
  claim(event: KeyboardEvent, shortcut: Shortcut): boolean {
    const { run } = this
    if (!isCharacter(event)) return false
    if (run?.state === 'boxed' && !event.defaultPrevented && this.takeBackSlowWord(run))
      event.preventDefault()
    if (run?.state === 'boxed' && event.defaultPrevented) run.state = 'shortcut'
    if (run?.state !== 'shortcut' || event.defaultPrevented) return true
    // A control has sent the cursor to a box for it.
    if (!isTyping(event.target) && isTyping()) {
      run.state = 'boxed'
      return true
    }
    event.preventDefault()
    const before = LETTER.test(event.key) && !this.slow && this.strayTextBox()?.checkpoint()
    if (before) this.slow = new SlowWord(before)
    if (run.dialog) run.state = 'dropped'
    else if (LETTER.test(event.key) && !shortcut.canRetract) this.hold(shortcut, event)
    else if (shortcut.press()) run.retract = shortcut.retract
    else this.divert(run)
    return true
  }

  private screenCharacter(event: KeyboardEvent): void {
    const { key, timeStamp } = event
    if (this.run?.state === 'shortcut' && !this.isWordAfter(this.run, event)) {
      const isRepeat = key === this.run.lastKey && this.held.length > 0
      // However long after, a space may be the one after "I" or "a".
      if (key === ' ' && !isMap(event)) return this.continueAfterPause(this.run, event)
      if (key === ' ' && this.steersMaps) return this.append(this.run, event)
      if (!isRepeat) this.endLoneKey(this.run, event)
    } else if (this.run) return this.continueText(this.run, event)

    if (key === ' ' && !isTyping(event.target)) return this.screenLoneSpace(event)
    this.run = {
      text: (this.run?.text ?? '') + key,
      state: goesInBox(event) ? 'boxed' : 'shortcut',
      lastKey: key,
      lastAt: timeStamp,
      dialog: openDialog(),
    }
  }

  /** The same letter again is a shortcut pressed twice, and no word begins so. */
  private endLoneKey(run: Run, { key, timeStamp }: KeyboardEvent): void {
    this.slow?.add(run.text, run.lastAt)
    const mayGoOn = LETTER.test(key) && LETTER.test(run.text) && key !== run.lastKey
    if (!mayGoOn || !this.slow?.isFreshAt(timeStamp)) this.slow = undefined
    this.endRun(this.lastControlKey)
  }

  /** True if the lone letters before the run have proved to be part of it. */
  private takeBackSlowWord(run: Run): boolean {
    const { slow } = this
    if (!slow?.letters) return false
    const isInDiceBox = document.activeElement?.matches('[data-dice]') === true
    const isLoose = run.state !== 'boxed' || isInDiceBox
    if (!slow.spells(run.text) && (!isLoose || slow.isApartFrom(run.text))) return false
    this.slow = undefined
    slow.before.restore()
    run.text = slow.letters + run.text
    this.divert(run)
    return true
  }

  private isWordAfter(run: Run, { key, timeStamp }: KeyboardEvent): boolean {
    if (timeStamp - run.lastAt > LONE_KEY_MS || key === run.lastKey) return false
    if (this.steersMaps && DIGIT.test(run.lastKey) && /[o ]/.test(key)) return false
    if (MAP_ZOOMS.test(run.lastKey) && !DIGIT.test(key)) return false
    // "/" and "?" lead to a box, and are no part of what is typed there.
    if (!LETTER.test(run.lastKey)) return !isTyping()
    // Dice follow straight on the letter that opens an action, but "d20" is a word.
    return !(DIGIT.test(key) && this.held.length === 0 && run.lastKey.toLowerCase() !== 'd')
  }

  /** A button that was clicked, or that the app chose, keeps the cursor without being wanted. */
  private screenLoneSpace(event: KeyboardEvent): void {
    const isUnwanted = targetOf(event).matches('button') && !MOVES_CURSOR.test(this.lastControlKey)
    if (isUnwanted) swallow(event)
    else this.lastControlKey = ' '
  }

  private continueAfterPause(run: Run, event: KeyboardEvent): void {
    const { slow } = this
    if (slow && LETTER.test(run.text)) {
      slow.add(run.text, run.lastAt)
      if (slow.isFreshAt(event.timeStamp)) run.text = ''
      else this.slow = undefined
    }
    this.continueText(run, event)
  }

  private continueText(run: Run, event: KeyboardEvent): void {
    if (run.state === 'shortcut') {
      this.dropHeld()
      if (event.timeStamp - run.lastAt <= LONE_KEY_MS) run.retract?.()
    }
    if (run.dialog !== openDialog()) run.state = 'dropped'
    const isInPlace = run.state === 'boxed' ? goesInBox(event) : this.isInStrayTextBox(run)
    this.append(run, event)
    if (isInPlace) return void (this.takeBackSlowWord(run) && swallow(event))
    swallow(event)
    this.divert(run)
  }

  private append(run: Run, { key, timeStamp }: KeyboardEvent): void {
    Object.assign(run, { text: run.text + key, lastKey: key, lastAt: timeStamp })
  }

  private screenControlKey(event: KeyboardEvent): void {
    const { run } = this
    const { key } = event
    this.steersMaps ||= isMap(event) && (key.startsWith('Arrow') || MAP_JUMPS.test(key))
    if (key === 'Backspace' && run && run.state !== 'shortcut') {
      run.text = run.text.slice(0, -1)
      if (!isTyping(event.target)) swallow(event)
      return
    }
    if (key === 'Enter' && run && !this.allowsEnter(run, event)) swallow(event)
    // Held down, it would go on to answer whatever comes next.
    if (key === 'Enter' && event.repeat && !isTyping(event.target)) swallow(event)
    if (key === 'Escape' || key === 'Backspace') {
      if (this.held.length > 0) swallow(event)
      this.dropHeld()
    }
    this.endRun(key)
  }

  /** Enter ends a sentence, and must not land on whatever has taken the cursor meanwhile. */
  private allowsEnter(run: Run, event: KeyboardEvent): boolean {
    if (run.dialog !== openDialog()) return false
    if (run.state === 'boxed') return isTyping(event.target)
    if (run.state !== 'shortcut') return this.isInStrayTextBox(run)
    if (isTyping(event.target)) return true
    const isDice = DIGIT.test(run.lastKey) && event.timeStamp - run.lastAt <= LONE_KEY_MS
    return this.held.length === 0 && (this.steersMaps || !isDice)
  }

  private isInStrayTextBox({ state }: Run): boolean {
    return state === 'diverted' && document.activeElement === this.strayTextBox()?.element()
  }

  private divert(run: Run): void {
    if (run.state !== 'dropped' && this.takeBackSlowWord(run)) return
    const isTaken = run.state !== 'dropped' && !openDialog() && this.strayTextBox()?.take(run.text)
    run.state = isTaken ? 'diverted' : 'dropped'
  }

  private hold(shortcut: Shortcut, { repeat }: KeyboardEvent): void {
    if (repeat) return
    this.held.push(shortcut)
    clearTimeout(this.timer)
    this.timer = setTimeout(() => this.pressHeld(), LONE_KEY_MS)
  }

  private pressHeld(): void {
    const { held, run } = this
    this.dropHeld()
    if (openDialog()) return
    const isWanted = held.map((shortcut) => shortcut.press()).includes(true)
    if (run && held.length > 0 && !isWanted) this.divert(run)
  }

  private dropHeld(): void {
    clearTimeout(this.timer)
    this.held = []
  }

  private endRun(controlKey: string): void {
    this.run = undefined
    this.lastControlKey = controlKey
    this.pressHeld()
  }
}
