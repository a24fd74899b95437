import type { Note } from '@shared/contract/journal'

export const NOTE_KIND_LOOKS: Record<Note['kind'], { one: string; many: string; icon: string }> = {
  plot: { one: 'Plot', many: 'Plots', icon: 'scroll-unfurled' },
  person: { one: 'Person', many: 'People', icon: 'cowled' },
  place: { one: 'Place', many: 'Places', icon: 'direction-signs' },
  other: { one: 'Other', many: 'Others', icon: 'quill-ink' },
}
