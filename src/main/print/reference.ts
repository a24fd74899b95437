import type { Printable } from './printable'

export const reference: Printable = {
  choices: (table) =>
    table.ruleset.views
      .reference(table)
      .map(({ title }) => ({ id: title, label: title, group: 'Tables', isUsual: true })),

  compose: (table, { ids, isLandscape }) => ({
    title: `${table.ruleset.name} quick reference`,
    isLandscape,
    matter: {
      kind: 'reference',
      game: table.ruleset.name,
      credit: table.ruleset.credit,
      panels: table.ruleset.views.reference(table).filter(({ title }) => ids.includes(title)),
    },
  }),
}
