import { readFile } from 'node:fs/promises'
import { extname, join, sep } from 'node:path'
import { app, net, protocol, session } from 'electron'

/** Each kind of window has its own host, and so its own origin, zoom and routes. */
export type Host = 'gm' | 'player' | 'paper'

/** Answers `app://host/name/…parts`. Undefined is "not found". */
export type Route = (parts: string[]) => Response | undefined | Promise<Response | undefined>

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
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff': 'font/woff',
  '.woff2': 'font/woff2',
}

const routes = new Map<string, Route>()

export function route(host: Host, name: string, answer: Route): void {
  routes.set(`${host}/${name}`, answer)
}

export const pageOf = (host: Host): string => `app://${host}/${host}.html`

async function fromBundle({ pathname, search }: URL): Promise<Response | undefined> {
  if (DEV_SERVER) return net.fetch(`${DEV_SERVER}${pathname}${search}`)
  const path = join(BUNDLE, decodeURIComponent(pathname))
  if (!path.startsWith(BUNDLE + sep)) return undefined
  const headers = {
    'content-type': TYPES[extname(path)] ?? 'application/octet-stream',
    'content-security-policy': POLICY,
  }
  return new Response(await readFile(path), { headers })
}

/** Runs a route when it may read the campaign. */
type Gate = (answer: () => ReturnType<Route>) => ReturnType<Route>

async function serve(request: Request, gate: Gate): Promise<Response> {
  const url = new URL(request.url)
  const [, name, ...parts] = url.pathname.split('/')
  const answer = routes.get(`${url.host}/${name}`)
  const respond = (): ReturnType<Route> => (answer ? gate(() => answer(parts)) : fromBundle(url))
  const response = await Promise.try(respond).catch(() => undefined)
  return response ?? new Response(null, { status: 404 })
}

/** Must be called before the app is ready. */
export function declareScheme(): void {
  const privileges = { standard: true, secure: true, supportFetchAPI: true, codeCache: true }
  protocol.registerSchemesAsPrivileged([{ scheme: 'app', privileges }])
}

/** Serves the app's pages, and shuts out the network and every permission. */
export function prepareSession(gate: Gate = (answer) => answer()): void {
  const { defaultSession } = session
  protocol.handle('app', (request) => serve(request, gate))
  defaultSession.setPermissionRequestHandler((_contents, _permission, grant) => grant(false))
  defaultSession.setPermissionCheckHandler(() => false)
  defaultSession.setSpellCheckerLanguages([])
  if (DEV_SERVER) return
  const urls = ['*://*/*', 'ws://*/*', 'wss://*/*']
  defaultSession.webRequest.onBeforeRequest({ urls }, (_details, decide) =>
    decide({ cancel: true }),
  )
}
