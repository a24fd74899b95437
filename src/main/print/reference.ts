import type { Printable } from './printable'

export const reference: Printable = {
  choices: ({ ruleset, table }) =>
    ruleset.views
      .reference(table)
      .map(({ title }) => ({ id: title, label: title, group: 'Tables', isUsual: true })),

  compose: ({ ruleset, table }, { ids, isLandscape }) => ({
    title: `${ruleset.name} quick reference`,
    isLandscape,
    matter: {
      kind: 'reference',
      game: ruleset.name,
      credit: ruleset.credit,
      panels: ruleset.views.reference(table).filter(({ title }) => ids.includes(title)),
    },
  }),
}
