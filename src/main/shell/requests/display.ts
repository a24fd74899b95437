import { parse } from 'node:path'
import type { Presenter } from '@main/campaign/display/presenter'
import type { displayShellRequests } from '@shared/contract/display'
import { LONGEST_TITLE } from '@shared/journal'
import { hashesIn } from '@shared/map/pictures'
import { refuse } from '@shared/refusal'
import { saveMemory } from '../display/memory'
import { playersPicture, playersTile } from '../display/pictures'
import { PlayerDisplay } from '../display/player-display'
import type { Service } from '../core/handlers'
import { route } from '../core/protocol'
import { addPicture, askForPictures } from './pictures'

export const displayService: Service<typeof displayShellRequests> = (shell) => {
  const display = new PlayerDisplay(shell)
  const presenter = (): Presenter => display.presenter ?? refuse('Open the display first.')
  const saving =
    <Input>(change: (input: Input) => void) =>
    (input: Input): void => {
      change(input)
      saveMemory(display.memory)
    }

  shell.pictureUsers.push(() => hashesIn(JSON.stringify(display.memory)))
  route('player', 'tile', (parts) => {
    display.window?.thumbnail.refresh()
    return playersTile(shell.host.store, presenter().shown, parts)
  })
  route('player', 'picture', (parts) => playersPicture(shell.host.store, presenter().shown, parts))

  return {
    'display.status': () => display.status,
    'display.open': saving(({ screen }) => display.open(screen)),
    'display.close': () => display.window?.close(),
    async 'display.addPictures'() {
      const { campaign, lender } = shell.host
      const pictures: { hash: string; title: string }[] = []
      for (const path of await askForPictures(shell)) {
        const title =
          parse(path)
            .name.replace(/[_\s]+/g, ' ')
            .trim()
            .slice(0, LONGEST_TITLE) || 'Picture'
        const added = await addPicture(shell, { path })
        if (added) pictures.push({ hash: added.hash, title })
      }
      await lender.when('writing', () => campaign.request('picture.keep', { pictures }))
    },
    'display.show': saving(({ showing }) => {
      // The window's page is still loading, so what showed before is never seen.
      if (!display.window) display.open()
      display.showsRuler = false
      presenter().show(showing)
    }),
    'display.set': saving((set) => {
      const { settings, memory, window } = display
      const { diagonalInches, isFrozen, isFullScreen } = set
      if (diagonalInches !== undefined) display.measure(() => diagonalInches)
      if (isFrozen !== undefined) presenter().isFrozen = isFrozen
      if (isFullScreen !== undefined) window?.place(isFullScreen ? window.display : null)
      settings.isBlack = set.isBlack ?? settings.isBlack
      settings.extras = set.extras ?? settings.extras
      memory.cellSize = set.cellSize ?? memory.cellSize
      display.showsRuler = set.showsRuler ?? display.showsRuler
      if (set.extras && display.presenter) display.presenter.refresh()
      else display.update()
    }),
    'display.matchRuler': saving(({ ratio }) => {
      display.measure((supposed) => supposed * ratio)
      display.update()
    }),
    'display.reframe': saving((change) => {
      if (change.zoom === 'true' && !display.diagonalInches)
        refuse('Type the screen’s diagonal, or match a ruler, first.')
      presenter().reframe(change)
    }),
    'display.trace': (mover) => display.presenter?.trace(mover),
    'display.point': ({ at }) => presenter().point(at),
    'display.refresh': () => display.presenter?.refresh(),
  }
}
