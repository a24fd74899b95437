/** What must hold after any action, in any game. */
import { isKnown } from '@main/rules/core/audience'
import type { Character } from '@main/rules/core/character'
import { worthOf } from '@main/rules/core/currency'
import { isDead } from '@main/rules/core/incapacity'
import { realName } from '@main/rules/core/item'
import { IN_PLAY } from '@shared/characters'
import type { LogEntry } from '@shared/log'
import { folded } from '@shared/words'
import { toldTo } from '../audience/log'
import { adjustAction } from '../characters/adjust'
import type { CampaignTable } from '../core/campaign-table'
import { CORRECT } from '../corrections/versions'
import type { Ready } from './random-play'

interface Played extends Ready {
  after: CampaignTable
  entries: LogEntry[]
  /** The characters whose records it changed, as they are now. */
  changed: Character[]
}

/** Notes what it needs before an action, and then names what it finds wrong after it. */
export type Invariant = (before: CampaignTable) => (played: Played) => (string | false)[]

/** Words that would show a bug on screen. */
export const GARBLED = /\bundefined\b|\bnull\b(?![,}\]])|\bNaN\b|\[object |\bInfinity\b/

/** Planted in what only the GM may read. */
export const SECRET = 'Zqsecret'

/** The GM's own hand can do anything, such as put a letter on a body. */
const isByHand = (ready: Ready): boolean =>
  [adjustAction.id, CORRECT, 'acquire', 'grant'].includes(ready.actionId)

const theDeadGainNothing: Invariant = (before) => {
  const dead = before.characters(...IN_PLAY).filter((who) => isDead(before, who))
  return (played) =>
    played.changed.flatMap((who) => {
      const was = dead.find(({ id }) => id === who.id)
      if (!was || isByHand(played)) return []
      // Both are read by the rules as they are now, since the step may have edited a class.
      const changes = played.after.ruleset
        .fields(played.after)
        .filter(({ read }) => read(who) !== read(was))
      const rises = changes.filter(({ read }) => Number(read(who)) > Number(read(was)))
      // Whatever is taken off a body, or wears off, may lift the numbers that it held down.
      const isLifted =
        rises.length < changes.length || who.sheet.effects.length !== was.sheet.effects.length
      const gains = isLifted ? [] : rises
      return [
        !isDead(played.after, who) && `${who.name} is no longer dead.`,
        ...gains.map(({ label }) => `${who.name} is dead, and gains ${label}.`),
      ]
    })
}

const numbersStayInRange: Invariant =
  () =>
  ({ after, changed }) =>
    changed.flatMap((who) => {
      const { fields, views } = after.ruleset
      const ranges = fields(after).flatMap(({ label, input, read }) =>
        input.kind === 'number' ? { label, value: Number(read(who)), ...input } : [],
      )
      const gauges = views
        .standing(after, who)
        .gauges.map((gauge) => ({ min: -Infinity, ...gauge }))
      return [...ranges, ...gauges].map(
        ({ label, value, min, max }) =>
          !(value >= min && value <= max) &&
          `${who.name}’s ${label} is ${value}, of ${min} to ${max}.`,
      )
    })

/** Follow-ups may add lines at the commit, such as who was met, but may not change any. */
const thePreviewIsTheCommit: Invariant =
  () =>
  ({ preview, entries }) => {
    const told = entries.map(({ text }) => text)
    let at = 0
    for (let from = 0; from < preview.length; at++) {
      if (at === told.length) return [`The preview said “${preview[from]}”, and the log does not.`]
      // A group's lines are logged as one entry.
      const rest = preview.slice(from)
      from += rest.findIndex((_, last) => rest.slice(0, last + 1).join(' ') === told[at]) + 1
    }
    return []
  }

const theLogIsInWords: Invariant =
  () =>
  ({ after, entries }) => {
    const ids = new RegExp(`${after.newId().slice(0, 6)}[0-9a-z]{10}|built-in:`)
    return entries
      .flatMap(({ text, detail = '', button }) => [text, detail, button?.label ?? ''])
      .map((line) => (GARBLED.test(line) || ids.test(line)) && `The log says “${line}”.`)
  }

const secretsAreKept: Invariant = (before) => {
  const earlier = before
    .characters(...IN_PLAY)
    .filter(isKnown)
    .map(({ name }) => name)
  return ({ after, entries }) => {
    const everyone = after.characters(...IN_PLAY)
    const known = [...earlier, ...everyone.filter(isKnown).map(({ name }) => name)]
    const names = everyone
      .flatMap((who) => [who.trueName, isKnown(who) ? '' : who.name])
      .filter((name) => name && !known.some((each) => each.includes(name)))
    // A note is the GM's own words, and may name anyone.
    return toldTo('everyone', entries).flatMap(({ text, kind }) =>
      [SECRET, ...(kind === 'note' ? [] : names)].map(
        (secret) => text.includes(secret) && `The players read of ${secret}: “${text}”`,
      ),
    )
  }
}

const COINS = 'coins'

/** The uses left in all that anyone or anywhere holds, by name, and the worth of all the coins. */
function goodsIn(table: CampaignTable): Map<string, number> {
  const { hoards, currency } = table.ruleset.gear
  const sheets = table.characters(...IN_PLAY, 'reserve').map(({ sheet }) => sheet)
  const goods = new Map<string, number>()
  const add = (name: string, amount: number): unknown =>
    goods.set(name, (goods.get(name) ?? 0) + amount)
  for (const { gear, coins } of [...sheets, ...table.records.all(hoards)]) {
    for (const item of gear) add(realName(item), item.count * (item.uses ?? 1) - (item.used ?? 0))
    add(COINS, worthOf(currency, coins))
  }
  return goods
}

/** Things only change hands in these, so the totals must not move at all. */
const TRANSFERS =
  /^(give|drop|pick-up)(-coins)?$|^(take-all|loot|share-out|join-or-leave-fight|enter-room|move-token)$/

/** Otherwise nothing appears unless the log says so, or it arrives with someone new. */
const goodsAreConserved: Invariant = (before) => {
  const then = goodsIn(before)
  const { fight } = before
  const cast = before
    .characters(...IN_PLAY, 'reserve')
    .map(({ id }) => id)
    .join()
  return (played) => {
    const { after, entries, isOverruled } = played
    const isSameCast =
      cast ===
      after
        .characters(...IN_PLAY, 'reserve')
        .map(({ id }) => id)
        .join()
    if (!isSameCast || isByHand(played)) return []
    // Leaving a room may end a fight, and then guns are loaded and arrows picked up.
    const endsFight = fight !== null && fight.id !== after.fight?.id
    const isTransfer = !isOverruled && !endsFight && TRANSFERS.test(played.actionId)
    const words = folded(entries.flatMap(({ text, detail }) => [text, detail]).join(' '))
    const isTold = (name: string): boolean =>
      entries.some(
        ({ kind, tallies }) => kind === 'supplies' || tallies?.some(({ what }) => what === name),
      ) ||
      (name === COINS ? after.ruleset.gear.currency.coins.map(({ key }) => key) : [name]).some(
        (each) => words.includes(folded(each).slice(0, 4)),
      )
    const now = goodsIn(after)
    return [...new Set([...then.keys(), ...now.keys()])].map((name) => {
      const [was = 0, is = 0] = [then.get(name), now.get(name)]
      const isWrong = isTransfer ? is !== was : is > was && !isTold(name)
      return (isWrong || is < 0) && `All the ${name} came to ${was}, and now to ${is}.`
    })
  }
}

const timeGoesForward: Invariant =
  ({ now }) =>
  (played) => [played.after.now < now && !isByHand(played) && 'The clock has gone back.']

export const INVARIANTS = [
  theDeadGainNothing,
  numbersStayInRange,
  thePreviewIsTheCommit,
  theLogIsInWords,
  secretsAreKept,
  goodsAreConserved,
  timeGoesForward,
]
