/** What every kind of record gets from its declaration. A new kind is tested by being registered. */
import { describe, expect, test } from 'vitest'
import { rulesetFor, rulesets } from '@main/rules'
import { textsAt } from '@main/rules/core/paths'
import { pictureMarkdown } from '@shared/markdown/references'
import { ref } from '@shared/ref'
import { checkCampaign } from './check'
import { THE_ONE } from './core/draft'
import { refsOf, searchedPaths } from './core/record-index'
import { kindsFor } from './features'
import { contents, newCampaign } from './testing/campaigns'
import { exampleOf, textPathsOf } from './testing/examples'

const everyRuleset = rulesets.map(({ id }) => rulesetFor(id))

const everyKind = everyRuleset.flatMap((ruleset) =>
  kindsFor(ruleset).kinds.map((of) => ({ of, kind: of.kind, ruleset: ruleset.id })),
)

/** One that rulesets share is walked once. */
const kinds = everyKind.filter(
  ({ of }, index) => everyKind.findIndex((other) => other.of === of) === index,
)

const isSingle = (of) => of.schema.safeParse({}).success

function tableFor(ruleset: string) {
  const campaign = newCampaign(ruleset)
  const { dispatcher } = campaign
  const edit = (change) => dispatcher.transact('Edit', ({ records }) => change(records))
  let made = 0
  function put(of, values = {}, id = isSingle(of) ? THE_ONE : `made-${made++}`) {
    const value = exampleOf(of, isSingle(of) ? values : { ...values, id })
    edit((records) => records.write(of, id, value))
    return ref(of.kind, id)
  }
  const notes = dispatcher.registry.kindNamed('note')!
  return {
    campaign,
    put,
    note: (title: string, body = '') => put(notes, { title, body }),
    read: (target) => dispatcher.draft().records.at(target)?.value,
    remove: ({ kind, id }) =>
      edit((records) => records.remove(dispatcher.registry.kindNamed(kind), id)),
    hits: (query: string) => campaign.request('journal.search', { query }),
  }
}

describe.each(kinds)('$kind, in $ruleset', ({ of, ruleset }) => {
  test('is found, linked, renamed, deleted and swept by its declaration', () => {
    const { campaign, put, note, read, remove, hits } = tableFor(ruleset)
    const { store, registry } = campaign.dispatcher
    expect(textPathsOf(of)).toEqual(expect.arrayContaining(searchedPaths(of)))

    // The log shows an amendment as the entry that it rewords.
    for (const path of of.kind === 'amendment' ? [] : searchedPaths(of)) {
      const target = put(of, { [path]: 'Quillwort' })
      expect(hits('quillw'), path).toContainEqual(expect.objectContaining(target))
      remove(target)
      expect(hits('quillw').filter(({ kind }) => kind === of.kind)).toEqual([])
    }

    if (of.title) {
      const target = put(of, { [of.title]: 'Old Name' })
      const linking = note('Linking', 'See [[old name#part|it]].')
      expect(campaign.request('record.follow', { name: 'old name' })).toMatchObject(target)
      expect(campaign.request('record.backlinks', target)).toMatchObject([linking])
      put(of, { [of.title]: 'New Name' }, target.id)
      expect(read(linking).body).toBe('See [[New Name#part|it]].')
      remove(target)
      expect(store.log.latest(1)[0]?.text).toMatch(/“New Name” is deleted.*“Linking”/)
    }

    for (const path of of.prose ?? []) {
      const linked = note(`Linked ${path}`)
      const bytes = Buffer.from(path)
      const picture = { type: 'image/png', width: 1, height: 1 }
      const hash = store.transaction(() => store.pictures.add(bytes, picture))
      const target = put(of, { [path]: `[[Linked ${path}]] ${pictureMarkdown(hash)}` })
      expect(campaign.request('record.backlinks', linked)).toMatchObject([target])
      put(registry.kindNamed('note'), { title: `Moved ${path}` }, linked.id)
      expect(textsAt(read(target), path)[0]).toContain(`[[Moved ${path}]]`)
      store.sweepPictures([])
      expect(store.pictures.hashes()).toContain(hash)
    }

    for (const { at, to = 'note' } of of.refs ?? []) {
      const isWhole = !of.refs.find((each) => each.at === at).to
      const named = put(registry.kindNamed(to))
      const target = put(of, { [at]: isWhole ? named : named.id })
      const referring = () => campaign.dispatcher.draft().records.referringTo(named)
      expect(
        referring().map(({ id }) => id),
        at,
      ).toContain(target.id)
      const before = contents(campaign)
      remove(named)
      expect(refsOf(of, read(target)), at).not.toContainEqual(named)
      expect(referring()).toEqual([])
      campaign.request('history.undo')
      expect(contents(campaign)).toEqual(before)
    }
  })
})

test.each(everyRuleset)(
  'in $id, an unreadable record of any kind is told of, and kept',
  (ruleset) => {
    const { campaign, put } = tableFor(ruleset.id)
    const { store, registry } = campaign.dispatcher
    for (const of of registry.kinds) {
      const target = ref(of.kind, isSingle(of) ? THE_ONE : 'broken')
      const before = store.records.one(target.kind, target.id) ?? null
      store.records.apply([{ ...target, before, after: '{"cut":' }])
      expect(checkCampaign(campaign)).toEqual([
        `The ${of.noun} cannot be read (its text is garbled).`,
      ])
      expect(campaign.request('unreadable.list')).toMatchObject([target])
      if (!isSingle(of)) expect(() => put(of, {}, target.id)).toThrow('Restore or discard it')
      expect(store.records.one(target.kind, target.id)).toBe('{"cut":')

      campaign.request('unreadable.discard', target)
      expect(campaign.request('unreadable.list')).toEqual([])
    }
  },
)
