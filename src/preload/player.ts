import { contextBridge, ipcRenderer } from 'electron'
import type { PlayerBridge } from '@shared/display/view'

const bridge: PlayerBridge = {
  listen: (listener) => void ipcRenderer.on('player:view', (_event, changes) => listener(changes)),
}

contextBridge.exposeInMainWorld('players', bridge)
