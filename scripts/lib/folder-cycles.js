/** @typedef {{ from: string, to: string }} Import */

/**
 * The two folders that an import joins, just below where the paths part. A folder's own files
 * count apart from its subfolders, so those may not import each other either.
 * @param {Import} imported
 */
function foldersOf({ from, to }) {
  const [one = [], other = []] = [from, to].map((file) => file.split('/').slice(0, -1))
  let shared = 0
  while (shared < one.length && one[shared] === other[shared]) shared++
  return [one, other].map((folders) => folders.slice(0, shared + 1).join('/'))
}

/**
 * Circles of folders, of any length, each as one import for every link in it.
 * @param {Import[]} imports
 * @returns {Import[][]}
 */
export function folderCycles(imports) {
  /** @type {Map<string, Map<string, Import>>} */
  const links = new Map()
  for (const imported of imports) {
    const [from = '', to = ''] = foldersOf(imported)
    if (from !== to) links.set(from, (links.get(from) ?? new Map()).set(to, imported))
  }

  /** @type {Import[][]} */
  const cycles = []
  const finished = new Set()
  /** @type {(folder: string, path: string[], taken: Import[]) => void} */
  const walk = (folder, path, taken) => {
    if (path.includes(folder)) return void cycles.push(taken.slice(path.indexOf(folder)))
    if (finished.has(folder)) return
    for (const [next, by] of links.get(folder) ?? []) walk(next, [...path, folder], [...taken, by])
    finished.add(folder)
  }
  for (const folder of links.keys()) walk(folder, [], [])
  return cycles
}
