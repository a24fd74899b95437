const TESTS = '\\.test\\.ts$'

const forbid = (name, from, to) => ({
  name,
  severity: 'error',
  from: { ...from, pathNot: [TESTS, ...(from.pathNot ?? [])] },
  to,
})

module.exports = {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    forbid('shared-stands-alone', { path: '^src/shared' }, { path: '^src/(?!shared)' }),
    forbid(
      'windows-see-only-shared',
      { path: '^src/(renderer|preload)' },
      { path: '^src/(?!shared|$1)' },
    ),
    forbid('main-sees-no-window', { path: '^src/main' }, { path: '^src/(renderer|preload)' }),
    forbid(
      'rules-and-storage-point-down',
      { path: '^src/main/(rules|storage)' },
      { path: '^src/main/(?!$1)' },
    ),
    forbid(
      'entries-are-on-top',
      { path: '^src/main/(campaign|exchange|print)' },
      { path: '^src/main/(shell|cli)' },
    ),
    forbid('cli-runs-as-node', { path: '^src/main/cli' }, { path: '^src/main/shell' }),
    forbid(
      'rulesets-are-apart',
      { path: '^src/main/rules/([^/]+)/' },
      { path: '^src/main/rules/(?!core/|$1/)' },
    ),
    forbid(
      'rulesets-are-reached-through-the-registry',
      { pathNot: ['^src/main/rules/'] },
      { path: '^src/main/rules/(?!core/|index\\.ts)' },
    ),
    forbid(
      'pure-code-has-no-platform',
      { path: '^src/(main/rules|shared|renderer)' },
      { dependencyTypes: ['core'] },
    ),
    forbid(
      'electron-stays-in-the-shell',
      { pathNot: ['^src/(main/shell|preload)'] },
      { path: '(^|node_modules/)electron(/|$)' },
    ),
    forbid(
      'sqlite-stays-in-storage',
      { pathNot: ['^src/main/storage'] },
      { path: 'better-sqlite3' },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsConfig: { fileName: 'tsconfig.web.json' },
    tsPreCompilationDeps: true,
  },
}
