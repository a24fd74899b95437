import { readFile } from 'node:fs/promises'
import { extname, join, sep } from 'node:path'
import { app, net, protocol, session } from 'electron'
import type { ProtocolResponse } from 'electron'

/** Each kind of window has its own host, and so its own origin, zoom and routes. */
export type Host = 'gm' | 'player' | 'paper'

export interface Served {
  bytes: Buffer
  type: string
  /** How long the window may keep it. */
  cache?: 'never' | 'forever'
}

/** Answers `app://host/name/…parts`. Undefined is "not found". */
export type Route = (parts: string[]) => Served | undefined | Promise<Served | undefined>

const BUNDLE = join(app.getAppPath(), 'out', 'renderer')
const DEV_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL

const POLICY = [
  "default-src 'self'",
  "img-src 'self' blob: data:",
  "font-src 'self' data:",
  "style-src 'self' 'unsafe-inline'",
  `connect-src 'self'${DEV_SERVER ? ' ws://localhost:*' : ''}`,
  "base-uri 'none'",
  "form-action 'none'",
].join('; ')

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff': 'font/woff',
  '.woff2': 'font/woff2',
}

const CACHE_CONTROL = { never: 'no-store', forever: 'max-age=31536000, immutable' }

const routes = new Map<string, Route>()

export function route(host: Host, name: string, answer: Route): void {
  routes.set(`${host}/${name}`, answer)
}

export const pageOf = (host: Host): string => `app://${host}/${host}.html`

async function fromDevServer(address: string): Promise<Served> {
  const response = await net.fetch(address)
  const [type = ''] = response.headers.get('content-type')?.split(';') ?? []
  return { bytes: Buffer.from(await response.arrayBuffer()), type }
}

async function fromBundle({ pathname, search }: URL): Promise<Served | undefined> {
  if (DEV_SERVER) return fromDevServer(`${DEV_SERVER}${pathname}${search}`)
  const path = join(BUNDLE, decodeURIComponent(pathname))
  if (!path.startsWith(BUNDLE + sep)) return undefined
  return { bytes: await readFile(path), type: TYPES[extname(path)] ?? 'application/octet-stream' }
}

/** Runs a route when it may read the campaign. */
type Gate = (answer: () => ReturnType<Route>) => ReturnType<Route>

async function serve(address: string, gate: Gate): Promise<ProtocolResponse> {
  const url = new URL(address)
  const [, name, ...parts] = url.pathname.split('/')
  const answer = routes.get(`${url.host}/${name}`)
  const respond = (): ReturnType<Route> => (answer ? gate(() => answer(parts)) : fromBundle(url))
  const served = await Promise.try(respond).catch(() => undefined)
  if (!served) return { statusCode: 404, data: Buffer.alloc(0) }
  const { bytes: data, type: mimeType, cache } = served
  const headers = {
    'content-security-policy': POLICY,
    ...(cache && { 'cache-control': CACHE_CONTROL[cache] }),
  }
  return { data, mimeType, headers }
}

/** Must be called before the app is ready. */
export function declareScheme(): void {
  const privileges = { standard: true, secure: true, supportFetchAPI: true, codeCache: true }
  protocol.registerSchemesAsPrivileged([{ scheme: 'app', privileges }])
}

/** Serves the app's pages, and shuts out the network and every permission. */
export function prepareSession(gate: Gate = (answer) => answer()): void {
  const { defaultSession } = session
  // Its successor, `protocol.handle`, loads all of Node's fetch, which costs a tenth of a launch.
  protocol.registerBufferProtocol('app', ({ url }, respond) => void serve(url, gate).then(respond))
  defaultSession.setPermissionRequestHandler((_contents, _permission, grant) => grant(false))
  defaultSession.setPermissionCheckHandler(() => false)
  defaultSession.setSpellCheckerLanguages([])
  if (DEV_SERVER) return
  const urls = ['*://*/*', 'ws://*/*', 'wss://*/*']
  defaultSession.webRequest.onBeforeRequest({ urls }, (_details, decide) =>
    decide({ cancel: true }),
  )
}
