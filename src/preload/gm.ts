import { contextBridge, ipcRenderer, webUtils } from 'electron'
import type { GmBridge } from '@shared/contract/bridge'

let opening: number | null = null

const bridge: GmBridge = {
  bind: (next) => void (opening = next),
  request: (name, input) => ipcRenderer.invoke('gm:request', opening, name, input),
  watch: (watch, name, input) => ipcRenderer.invoke('gm:watch', opening, watch, name, input),
  unwatch: (watch) => ipcRenderer.send('gm:unwatch', watch),
  listen: (listener) =>
    void ipcRenderer.on('gm:notice', (_event, name, content) => listener(name, content)),
  pathOf: (file) => webUtils.getPathForFile(file as File),
}

contextBridge.exposeInMainWorld('bothy', bridge)
