const TESTS = '\\.test\\.ts$|/testing(\\.ts$|/)'

/** Top first. Each may import only from those below it. */
const LAYERS = ['shell|cli', 'host', 'exchange|print', 'campaign', 'formats', 'rules|storage']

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
    ...LAYERS.slice(1).map((layer, index) =>
      forbid(
        'imports-point-down',
        { path: `^src/main/(${layer})/` },
        { path: `^src/main/(${LAYERS.slice(0, index + 1).join('|')})/` },
      ),
    ),
    forbid(
      'the-core-knows-no-feature',
      { path: '^src/main/campaign/core/' },
      { path: '^src/main/campaign/(?!core/)' },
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
