/** Feats and wounds as an adventure would print them. */
import { folded } from '@shared/words'
import { pickCharacter } from '../core/ask'
import type { HarmRules } from '../core/harm'
import { living } from '../core/incapacity'
import { anyOf, aside, suggesting, whoRolls } from '../core/page-phrase'
import type { PagePhrase } from '../core/page-phrase'
import { DIFFICULTIES, feat } from './character/feats'
import { woundByHand } from './downtime/doctoring'
import { SEVERITIES } from './model/game'
import type { BootHill, Table } from './model/game'
import { locations } from './model/tables'

const LEVEL = anyOf(Object.keys(DIFFICULTIES))

const featPhrase: PagePhrase<Table> = {
  id: 'feat',
  example: 'hard feat of strength',
  pattern: () =>
    `(?:(?<before>${LEVEL}) )?(?:feat of strength|strength (?:feat|check|roll))(?:${aside(`(?<after>${LEVEL})`)})?`,
  *run(table, { before, after = before ?? 'ordinary' }, selected) {
    const who = yield* whoRolls(table, selected)
    return yield* suggesting({ difficulty: folded(after) }, feat(table, who))
  },
}

const wound: PagePhrase<Table> = {
  id: 'wound',
  example: 'light wound in the left leg',
  isEffect: true,
  pattern: () =>
    `random wound|(?<how>${anyOf(SEVERITIES)}) wound (?:in|to) the (?<place>${anyOf(locations().map(({ name }) => name))})`,
  *run(table, { how, place = 'rolled' }, selected) {
    const from = living(table)
    const victim = yield* pickCharacter({
      key: 'target',
      label: 'Who takes it',
      from,
      fallback: from.find(({ id }) => id === selected?.id),
    })
    yield* suggesting({ place: folded(place), how: how && folded(how) }, woundByHand(table, victim))
  },
}

export const pagePhrases = [featPhrase, wound]

export const harm: HarmRules<BootHill> = {
  take: (table, victim, points) =>
    suggesting({ place: 'bruises', points }, woundByHand(table, victim)),
}
