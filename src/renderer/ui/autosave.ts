import { ref, watch } from 'vue'
import type { Ref } from 'vue'
import { messageOf } from '@shared/refusal'

/** When typing is stored unasked: after a pause, and however steady it is, after the longest wait. */
const WAITS = {
  prose: { pauseMs: 1500, longestMs: 5000 },
  // Each save is a step to undo, and a name or a list should usually be one.
  line: { pauseMs: 4000, longestMs: 10_000 },
  // Half a title may be another's, whose links the next save would then take along.
  title: null,
  // The first digit of a number is another number.
  number: null,
}

export interface AutosaveOptions {
  kind: keyof typeof WAITS
  /** The text as the campaign has it. */
  stored(): string
  /** Throws if the text is refused. */
  save(text: string): Promise<unknown>
}

export interface Autosave {
  /** What the box holds. It follows the stored text, but never at the cost of typing. */
  text: Ref<string>
  /** Why the text is not stored, or nothing. */
  refusal: Ref<string>
  /** Stores the text now: call it when the box is left. True if nothing remains unsaved. */
  flush(): Promise<boolean>
  /** Gives up whatever is unsaved. */
  revert(): void
}

export interface RefusedText {
  text: string
  why: string
}

/** With `refused`, the box starts as an earlier one was left. */
export function createAutosave(
  { kind, stored, save }: AutosaveOptions,
  refused?: RefusedText,
): Autosave {
  const text = ref(refused?.text ?? stored())
  const refusal = ref(refused?.why ?? '')
  /** The text last sent to the campaign, or taken from it. */
  let agreed = text.value
  /** A change to the stored text that the box has yet to show. */
  let incoming: string | undefined
  /** The next change is our own save, perhaps tidied: showing it would eat a trailing space. */
  let holdsEcho = false
  let saving: Promise<void> | undefined
  let pause: ReturnType<typeof setTimeout> | undefined
  let deadline: typeof pause

  function stopTimers(): void {
    clearTimeout(pause)
    clearTimeout(deadline)
    deadline = undefined
  }

  function showIncoming(): void {
    const isSettled = text.value === agreed && !saving && !refusal.value
    if (incoming === undefined || !isSettled) return
    text.value = agreed = incoming
    incoming = undefined
  }

  function send(): void {
    incoming = undefined
    const attempt = save((agreed = text.value))
      .then(() => '', messageOf)
      .then((why) => {
        if (saving !== attempt) return
        saving = undefined
        refusal.value = why
      })
    saving = attempt
  }

  function saveMidway(): void {
    stopTimers()
    if (text.value === agreed) return
    holdsEcho = true
    send()
  }

  function onTyping(): void {
    const waits = WAITS[kind]
    if (!waits || text.value === agreed) return
    clearTimeout(pause)
    pause = setTimeout(saveMidway, waits.pauseMs)
    deadline ??= setTimeout(saveMidway, waits.longestMs)
  }

  watch(text, onTyping, { flush: 'sync' })
  watch(stored, (fresh) => {
    incoming = fresh
    if (!holdsEcho) showIncoming()
    holdsEcho = false
  })

  return {
    text,
    refusal,
    async flush() {
      stopTimers()
      holdsEcho = false
      if (text.value !== agreed || (refusal.value && !saving)) send()
      while (saving) await saving
      showIncoming()
      return !refusal.value
    },
    revert() {
      stopTimers()
      text.value = agreed = stored()
      refusal.value = ''
    },
  }
}
