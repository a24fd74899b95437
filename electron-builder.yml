appId: games.bothy.app
productName: Bothy
artifactName: bothy-${version}-${os}-${arch}.${ext}
publish: null
# A deb is not built without this key. Bothy has no site, so it is empty; a release names its repository.
extraMetadata:
  homepage: ''

# Everything but SQLite's binding is bundled into out/, catalogues and samples included.
files:
  - out/**
  - LICENSE
  - '!out/.built'
  - '!node_modules/node-addon-api/**'
  - '!node_modules/better-sqlite3/{deps,src,build,binding.gyp}{,/**}'
  - '!node_modules/better-sqlite3/prebuilds/!(${platform}-*)'
afterPack: build/after-pack.js
asarUnpack: ['**/*.node']
npmRebuild: false
electronLanguages: [en, en-US, en-GB]

electronFuses:
  # The command line runs the app's program as Node.
  runAsNode: true
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  resetAdHocDarwinSignature: true

fileAssociations:
  - ext: bothy
    name: Bothy campaign
    mimeType: application/x-bothy
    role: Editor

linux:
  target: [tar.gz, AppImage, deb]
  executableName: bothy
  syncDesktopName: true
  category: Game
  maintainer: The Bothy contributors
  extraResources: [{ from: build/bothy-cli, to: bothy-cli }]

deb:
  # The usual list lacks the last two, without which Electron does not start.
  depends:
    - libgtk-3-0
    - libnss3
    - xdg-utils
    - libgbm1
    - libasound2t64 | libasound2

mac:
  target: [dmg]
  category: public.app-category.role-playing-games
  extraResources: [{ from: build/bothy-cli, to: bothy-cli }]

win:
  target: [nsis]
  extraResources: [{ from: build/bothy-cli.cmd, to: bothy-cli.cmd }]

nsis:
  # File associations need it.
  perMachine: true
