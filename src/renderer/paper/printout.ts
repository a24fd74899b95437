import '../ui/base.css'
import './paper.css'
import { createApp, nextTick } from 'vue'
import type { Component } from 'vue'
import { MARGIN, pageExtent, printableExtent } from '@shared/print/paper'
import type { PrintContent, Printout } from '@shared/print/printouts'
import BriefingPage from './BriefingPage.vue'
import CalendarPages from './CalendarPages.vue'
import CardPages from './CardPages.vue'
import { runPrintTasks } from './before-printing'
import HandoutPages from './HandoutPages.vue'
import MapPages from './MapPages.vue'
import ReferencePages from './ReferencePages.vue'
import { addStyle, settle } from './settle'
import SheetPages from './SheetPages.vue'
import TokenPages from './TokenPages.vue'
import TravelPages from './TravelPages.vue'

const PAGES: Record<PrintContent['kind'], Component> = {
  handouts: HandoutPages,
  cards: CardPages,
  sheets: SheetPages,
  travel: TravelPages,
  calendar: CalendarPages,
  reference: ReferencePages,
  maps: MapPages,
  tokens: TokenPages,
  briefing: BriefingPage,
}

/** Keeps something a page high from spilling onto the next through rounding. */
const SLACK_INCHES = 0.02

const isTrueSize = ({ matter }: Printout): boolean =>
  matter.kind === 'tokens' || (matter.kind === 'maps' && matter.sheets.some(({ label }) => label))

/**
 * Chromium shrinks a page to fit a printer's paper, so this one has no size of its own. Its margins
 * leave room for a sheet of A4's map on Letter, and of Letter's on A4.
 */
const onAnyPaper = ({ isLandscape }: Printout): string => `
  @page { size: ${isLandscape ? 'landscape' : 'portrait'}; margin: 0.23in 0.35in }
  html body { width: auto }
`

export async function showPrintout(printout: Printout, isForPrinter: boolean): Promise<void> {
  const page = pageExtent(printout)
  const { width, height } = printableExtent(printout)
  document.title = printout.title
  document.body.classList.toggle('saves-ink', printout.savesInk)
  addStyle(`
    @page { size: ${page.width}in ${page.height}in; margin: ${MARGIN}in }
    :root { --page-width: ${width}in; --page-height: ${height - SLACK_INCHES}in }
  `)
  if (isForPrinter && isTrueSize(printout)) addStyle(onAnyPaper(printout))
  createApp(PAGES[printout.matter.kind], { matter: printout.matter }).mount('#app')
  await settle()
  await runPrintTasks()
  await nextTick()
  await settle()
}
