/** A note is Markdown already: this fits it into a longer document, under its own title. */
import { replaceLinks, replacePictures } from '@shared/markdown/references'
import { withSecretsMarked } from '@shared/markdown/secrets'
import { folded } from '@shared/words'

const FENCE = /^ {0,3}(`{3,}(?!.*`)|~{3,})/

/** Something escaped already, or else the start of a tag or of a picture from elsewhere. */
const LIVE = /\\.|<(?!https?:)|!(?=\[(?![^\]]*\]\(\/picture\/))/g

function fitted(line: string, titles: Map<string, string>): string {
  const bar = line.trimStart().startsWith('|') ? '\\|' : '|'
  const linked = replaceLinks(line, (name, words) => {
    const title = titles.get(folded(name))
    if (!title) return words
    return words === name ? `[[#${title}]]` : `[[#${title}${bar}${words}]]`
  })
  return (
    linked
      .replace(/^#{1,6}(?= )/, (hashes) => `###${hashes}`.slice(0, 6))
      // Obsidian hides what is between %% and %%, but the GM's edition is meant to show it.
      .replace(/%%(.*?)%%/g, '==Secret: $1==')
      .replace(LIVE, (found) => (found.length > 1 ? found : `\\${found}`))
  )
}

/** `titles` are those of the notes in the document, by their folded form. */
export function noteMarkdown(
  body: string,
  titles: Map<string, string>,
  picture: (hash: string) => string | undefined,
): string {
  let openFence = ''
  const lines = withSecretsMarked(body)
    .split('\n')
    .map((line) => {
      const [, fence] = FENCE.exec(line) ?? []
      if (!fence) return openFence ? line : fitted(line, titles)
      if (!openFence) openFence = fence
      else if (fence.startsWith(openFence) && line.trim() === fence) openFence = ''
      return line
    })
  // Code that was never closed would swallow the notes that follow.
  return replacePictures([...lines, openFence].join('\n').trim(), (hash) => picture(hash) ?? '')
}
