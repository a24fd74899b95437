import { z } from 'zod'
import type { pageRequests } from '@shared/contract/pages'
import { textOf } from '@shared/markdown/nodes'
import { parsePage } from '@shared/markdown/parse'
import { tickTask } from '@shared/markdown/tasks'
import { refuse } from '@shared/refusal'
import { command, view } from '../core/feature'
import type { Feature } from '../core/feature'
import { sampleFile } from '../core/samples'
import { bringInAction } from './bring-in'
import { dealItemAction } from './dealings'
import { rollTableAction } from './dice-tables'
import { marks } from './marks'
import { noteHandlers } from './note-requests'
import { addNote, freeTitle, newNoteSchema, notes, takenByAnother } from './notes'
import { linkTarget, pageOf, renamePage, writePage } from './pages'
import { playAction, playPatterns } from './phrases'
import { readAloudAction } from './read-aloud'
import { sources } from './sources'

export const pageFeature: Feature<typeof pageRequests> = {
  kinds: () => [notes, marks, sources],
  actions: [playAction, bringInAction, dealItemAction, rollTableAction, readAloudAction],
  addSample(table) {
    const sample = sampleFile(table.ruleset, 'notes', z.array(newNoteSchema))
    for (const note of sample ?? []) addNote(table, note)
  },
  handlers: {
    ...noteHandlers,
    'page.view': view((table, { ref }) => pageOf(table, ref)),
    'page.links': view((table, { names }) => names.map((name) => [name, linkTarget(table, name)])),
    'page.patterns': view(playPatterns),
    'page.write': command('Edit a page', (table, { ref, text }) => writePage(table, ref, text)),
    'page.rename': command('Rename a page', (table, { ref, title }) => {
      if (title.trim() === '') refuse('A page needs a title.')
      const isTaken = ref.kind === notes.kind ? takenByAnother(table, ref.id) : () => false
      renamePage(table, ref, freeTitle(title, isTaken))
    }),
    'page.tick': command('Tick a box', (table, { ref, task, isDone }) => {
      const page = pageOf(table, ref)
      const ticked =
        (page && tickTask(page.text, task, isDone)) ?? refuse('That box is no longer here.')
      writePage(table, ref, ticked.source)
      const words = textOf(parsePage(ticked.line.trim(), 'gm'))
      table.label = `${isDone ? 'Tick' : 'Clear'} “${words}”`
      table.log({
        kind: 'note',
        text: `${isDone ? 'Ticked' : 'Cleared'}: ${words}`,
        audience: 'gm',
      })
    }),
  },
}
