import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import { DICE_AHEAD, SUMMON } from '@shared/calls'
import type { QuestionView, ResolverView } from '@shared/actions'
import type { ActionCall, Answer, Button } from '@shared/calls'
import type { Input } from '@shared/contract'
import { SHOW } from '@shared/display/settings'
import type { Cell } from '@shared/geometry/grid'
import type { Ref } from '@shared/ref'
import { messageOf } from '@shared/refusal'
import { ask } from '../api/bridge'
import { complain, dismiss } from '../api/messages'
import { useApp } from './app-store'
import { useScreen } from './screen-store'

type Run = Omit<Input<'action.run'>, 'call'>

/** The action under way. Main replays it from its answers each time that one changes. */
export const useResolver = defineStore('resolver', () => {
  const app = useApp()
  const screen = useScreen()
  const call = shallowRef<ActionCall | null>(null)
  const view = shallowRef<ResolverView | null>(null)
  /** Why the answers as they stand were refused. */
  const refusal = ref('')
  /** Counts the moments at which the cursor should go to whatever is needed next. */
  const prompts = ref(0)
  /** The action that was last applied. */
  const applied = shallowRef<ActionCall>()
  /** The record that the latest action made, for whoever shows such things. */
  const made = shallowRef<Ref>()
  /** What “show” last named, for the player display. */
  const toShow = shallowRef<Ref>()
  const startedOn = ref(screen.workspace)
  let started = 0
  /** It was to be applied at once, and so a click that it waits for finishes it. */
  let isInstant = false
  let queue = Promise.resolve()

  const questions = computed(() =>
    (view.value?.steps ?? []).filter((step): step is QuestionView => step.kind !== 'remark'),
  )
  const waiting = computed(() => questions.value.find(({ key }) => key === view.value?.waitingFor))

  const areas = computed(() =>
    questions.value.filter((each) => each.kind === 'toggles' && each.ofCharacters),
  )

  function cancel(): void {
    started++
    call.value = view.value = null
    refusal.value = ''
  }

  async function replay(options: Run, movesCursor: boolean): Promise<void> {
    const [asked, action] = [call.value, started]
    if (!asked) return
    try {
      const rollsGmDice = app.preferences?.rollsGmDice
      const reply = await ask('action.run', { call: asked, rollsGmDice, ...options })
      const isApplied = !reply || 'made' in reply
      if (isApplied) applied.value = { ...asked }
      if (reply && isApplied) (asked.id === SHOW ? toShow : made).value = reply.made
      if (action !== started || !call.value) return
      if (isApplied) return cancel()
      // Whatever was typed while this was on its way outranks what came back.
      const { [DICE_AHEAD]: handedOver, ...typed } = call.value.answers ?? {}
      call.value = { ...call.value, answers: { ...reply.answers, ...typed } }
      view.value = reply
      refusal.value = ''
      if (movesCursor) prompts.value++
    } catch (error) {
      if (action !== started) return
      if (view.value) return void (refusal.value = messageOf(error))
      cancel()
      complain(messageOf(error))
    }
  }

  /** One at a time, so that Enter applies exactly what was typed before it. */
  const run = (options: Run = {}, movesCursor = true): Promise<void> =>
    (queue = queue.then(() => replay(options, movesCursor)))

  function setAnswer(key: string, value: Answer | undefined): void {
    if (!call.value) return
    // A new aim covers other ground, so who is caught is worked out afresh.
    const isAim = key === 'target' || key === cellQuestion.value?.key
    const stale = [key, ...(isAim ? areas.value.map((each) => each.key) : [])]
    const given = Object.entries(call.value.answers ?? {})
    const answers = Object.fromEntries(given.filter(([each]) => !stale.includes(each)))
    call.value = {
      ...call.value,
      answers: value === undefined ? answers : { ...answers, [key]: value },
    }
  }

  function answer(key: string, value: Answer | undefined, { typing = false } = {}): Promise<void> {
    setAnswer(key, value)
    return run({}, !typing)
  }

  /** Takes an option of a choice, or turns a toggle on or off. */
  function choose({ kind, key, answer: shown }: QuestionView, value: string): Promise<void> {
    if (kind !== 'toggles') return answer(key, value)
    const on = [call.value?.answers?.[key] ?? shown ?? []].flat().map(String)
    return answer(key, on.includes(value) ? on.filter((each) => each !== value) : [...on, value])
  }

  async function start(next: ActionCall, instant = false): Promise<void> {
    // An instant action that is still on its way must not be cancelled by the next key.
    await queue
    cancel()
    dismiss()
    call.value = { lookingAt: screen.stocked, ...next }
    isInstant = instant
    startedOn.value = screen.workspace
    return run({ apply: instant })
  }

  /** Answers with a click on a card or a token. False if no question wants one. */
  function pickCharacter(id: string): boolean {
    const aims = questions.value.filter(({ key }) => key === 'target')
    const question = [waiting.value, ...aims, ...areas.value].find(
      (each) => each && 'options' in each && each.options.some(({ value }) => value === id),
    )
    if (question) void choose(question, id)
    return question !== undefined
  }

  /** The question that a click on the map would answer, or answer again. */
  const cellQuestion = computed(() => questions.value.findLast(({ kind }) => kind === 'cell'))

  return {
    call,
    view,
    refusal,
    prompts,
    applied,
    made,
    toShow,
    waiting,
    /** A form covers the workspace that it was started on, and makes way for any other. */
    isCentral: computed(() => view.value?.isForm === true && screen.workspace === startedOn.value),
    start,
    answer,
    choose,
    cancel,
    pickCharacter,
    press: (button: Button) => start(button.call, button.instant),
    /** Resolves when whatever has been started is applied, or is waiting. */
    settled: () => queue,
    apply: () => run({ apply: true }),
    refresh: () => run({}, false),
    /** Throws one roll afresh, or with no key every roll that is left. */
    roll(key?: string) {
      if (key) setAnswer(key, undefined)
      return run({ roll: key ? { key } : 'all' })
    },
    rollGmDice: () => run({ rollsGmDice: true }),
    wantsCell: computed(() => cellQuestion.value !== undefined || call.value?.id === SUMMON),
    pickCell(cell: Cell) {
      if (call.value?.id === SUMMON) return void (call.value = { ...call.value, onMap: { cell } })
      if (!cellQuestion.value) return
      setAnswer(cellQuestion.value.key, cell)
      return run({ apply: isInstant })
    },
    /** Cells that the action wants lit on the map. */
    litCells: computed(() => [
      ...(view.value?.steps ?? []).flatMap((step) => (step.kind === 'remark' && step.cells) || []),
      ...(call.value?.onMap?.cell ? [call.value.onMap.cell] : []),
    ]),
    /** Those who are ticked as being in its area. */
    caught: computed(() => areas.value.flatMap(({ answer }) => [answer ?? []].flat().map(String))),
    /** Whose action it is. */
    actor: computed(
      () => call.value?.actor ?? questions.value.find(({ key }) => key === 'actor')?.answer,
    ),
    /** Whom the action is aimed at. */
    target: computed(() => {
      const question = questions.value.find(({ key }) => key === 'target')
      return question?.kind === 'choice' && question.ofCharacters
        ? String(question.answer ?? '') || null
        : null
    }),
  }
})
