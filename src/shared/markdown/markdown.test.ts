import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { escapeHtml, escapeMarkdown } from './escape'
import { linksIn, pictureMarkdown, picturesIn } from './references'
import { renderMarkdown } from './render'
import { withoutSecrets } from './secrets'

const HASH = 'ab'.repeat(32)
const forGm = (source: string) => renderMarkdown(source, { audience: 'gm' })

const SECRETS = {
  'within a line': 'Before %%MARKER%% after',
  'over paragraphs': 'Before\n%%\nMARKER\n\nMARKER\n%%\nafter',
  'in a callout': 'Before\n\n> [!secret] MARKER\n> MARKER\n>\n> MARKER\nMARKER\n\nafter',
  'in a callout with Windows line ends': 'Before\r\n\r\n> [!GM]-\r\n> MARKER\r\n\r\nafter',
  'in a callout around another secret': 'Before\n\n> [!secret]\n%%a\n\nb%%\n> MARKER\n\nafter',
  'in a comment': 'Before <!-- MARKER --> after',
  'in a table': '| Before | b |\n| - | - |\n| %%MARKER%% | after |',
  'in a section of Foundry’s': `<p>Before</p><section id="a>b" class="x secret"><section>MARKER</section>MARKER</SECTION>after`,
  'in hidden HTML': 'Before <span style="DISPLAY: none">MARKER</span> <b hidden>MARKER</b> after',
  'in HTML that is never closed': 'Before after\n\n<div class=gm>MARKER\n\nMARKER',
  'in an admonition': 'Before\n\n````ad-secret\nMARKER\n```\nMARKER\n```\n````\n\nafter',
  'in a block of the Homebrewery’s':
    'Before\n\n{{wide,secret\n{{note\nMARKER\n}}\nMARKER\n}}\n\nafter',
  'in a span of the Homebrewery’s': 'Before {{secret MARKER}} after',
  'that is never closed': 'Before after %%MARKER\n\nMARKER',
}

describe.each(Object.entries(SECRETS))('a secret %s', (_where, source) => {
  test('is taken out for the players, and the rest kept', () => {
    expect(withoutSecrets(source)).toMatch(/Before[^]*after/)
    expect(withoutSecrets(source)).not.toContain('MARKER')
    expect(renderMarkdown(source, { audience: 'everyone' })).not.toMatch(/MARKER|secret/i)
  })

  test('is shown to the GM, and called one', () => {
    expect(forGm(source)).toMatch(/class="secret"><b class="secret-label">Secret[^]*MARKER/)
  })
})

test('what only looks like a secret is kept', () => {
  const source =
    '3 < 4 at 50%. <p class="secretary" title="hidden">A</p> {{note B}}\n```ad-note\nC\n```'
  expect(withoutSecrets(source)).toBe(source)
  expect(withoutSecrets('The well > [!secret] a trap')).toBe('The well')
})

test('a link shows its words, and its name only where it leads somewhere', () => {
  const source = 'Ask [[The Witch#lair|the old woman]] or [[Pib]].'
  expect(linksIn(source)).toEqual(['The Witch', 'Pib'])
  expect(forGm(source)).toBe('<p>Ask the old woman or Pib.</p>\n')
  const link = (name: string) => (name === 'Pib' ? '#pib' : undefined)
  expect(renderMarkdown(source, { audience: 'gm', link })).toContain('or <a href="#pib">Pib</a>')
})

test('only stored pictures are shown, and only web addresses are linked', () => {
  const stored = pictureMarkdown(HASH, 'A [map]')
  expect(picturesIn(stored)).toEqual([HASH])
  expect(forGm(stored)).toContain(`<img src="/picture/${HASH}" alt="A map">`)
  expect(forGm('![far](https://example.com/a.png)')).toBe('<p>far</p>\n')
  expect(forGm('[a](javascript:alert(1)) [b](smb://host/x)')).toBe('<p><a>a</a> <a>b</a></p>\n')
  expect(forGm('[c](https://example.com)')).toContain('href="https://example.com"')
})

test('escaped text is rendered as the very same text', () => {
  const marks = fc.constantFrom(...'\\`*_[]<>|#~$&;%=+-!().1a ', '%%', '<!--', 'amp')
  fc.assert(
    fc.property(fc.array(marks, { minLength: 1 }), (pieces) => {
      const text = pieces.join('').replace(/\s+/g, ' ').trim()
      fc.pre(text !== '')
      expect(forGm(escapeMarkdown(text))).toBe(`<p>${escapeHtml(text)}</p>\n`)
    }),
    { numRuns: 500 },
  )
})
