import { send } from '../api/bridge'

/** Lays a picture on a scene. With no path, the GM is asked for one. */
export async function choosePicture(scene: string, path?: string): Promise<void> {
  const picture = await send('picture.add', { path })
  if (picture) await send('scene.setPicture', { scene, hash: picture.hash })
}
