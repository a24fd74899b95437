import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { descendants, textOf } from './nodes'
import { parsePage } from './parse'
import { renderMarkdown } from './render'
import { sectionOf } from './sections'
import { tickTask } from './tasks'

const HASH = 'ab'.repeat(32)
const html = (source: string) => renderMarkdown(source, { audience: 'gm' }).replaceAll('\n', '')
const nodesOf = (source: string, kind: string) =>
  [...descendants(parsePage(source, 'gm'))].filter((node) => Object(node).kind === kind)
const NOTE = '<div class="callout" data-tone="plain">'

describe('Obsidian', () => {
  test.each([
    ['The key is ==here==.', '<p>The key is <mark>here</mark>.</p>'],
    [
      'A[^k] ^id\n\n[^k]: B',
      '<p>A<sup class="footnote">1</sup> </p><ol class="footnotes"><li><p>B</p></li></ol>',
    ],
    [
      '- [ ] a\n- [x] b',
      '<ul><li><span class="task">☐</span> a</li><li><span class="task">☑</span> b</li></ul>',
    ],
    ['> [!info]\n> A', `${NOTE}<p class="callout-title">Info</p><p>A</p></div>`],
    [
      '> [!warning]+ *Rot*\n> A',
      '<details class="callout" data-tone="warn" open=""><summary class="callout-title"><em>Rot</em></summary><p>A</p></details>',
    ],
    [
      '```ad-note\ntitle: T\n**A**\n```',
      `${NOTE}<p class="callout-title">T</p><p><strong>A</strong></p></div>`,
    ],
    ['```dataview\n- [ ] <b>\n```', '<pre><code>- [ ] &lt;b&gt;</code></pre>'],
    ['> A', '<blockquote class="boxed"><p>A</p></blockquote>'],
    ['> [!read]\n> A', '<blockquote class="boxed"><p>A</p></blockquote>'],
    [`![Map|300](/picture/${HASH})`, `<p><img src="/picture/${HASH}" alt="Map" width="300"></p>`],
    [
      '|a|\n|-|\n|b<br>c|\n^t',
      '<table><thead><tr><th>a</th></tr></thead><tbody><tr><td>b<br>c</td></tr></tbody></table>',
    ],
  ])('%j', (source, expected) => expect(html(source)).toBe(expected))

  test('a link may name a heading or a block, here or elsewhere', () => {
    const source = '[[#Cellar]] [[Ferry#Toll|the toll]] ![[Ferry#^key]] `dice: [[Ferry^d6]]`'
    expect(nodesOf(source, 'link')).toMatchObject([
      { name: '', anchor: 'Cellar', words: 'Cellar', use: 'link' },
      { name: 'Ferry', anchor: 'Toll', words: 'the toll' },
      { name: 'Ferry', anchor: '^key', use: 'embed' },
      { name: 'Ferry', anchor: '^d6', use: 'roll' },
    ])
  })

  test('a tag starts a word, and is more than a number', () => {
    expect(nodesOf('#npc/ally, room #3, C#, a#b, #3rd', 'tag')).toMatchObject([
      { name: 'npc/ally' },
      { name: '3rd' },
    ])
  })

  test('a section runs to the next heading of its rank, and a block is itself alone', () => {
    const page = parsePage('## 1: Hall\na\n### Nook\nb ^b\n## Well\n- c ^c\n- d\n\n^list', 'gm')
    const words = (anchor: string) => textOf(sectionOf(page, anchor) ?? ['none'])
    expect(['1 hall', 'Nook', '^b', '^c', '^list', 'Attic'].map(words)).toEqual([
      '1: Hall a Nook b',
      'Nook b',
      'b',
      'c',
      'c d',
      'none',
    ])
  })

  test('a tick finds its box past code, secrets and callouts', () => {
    const source = '```\n- [ ] code\n```\n%%\n- [ ] secret\n%%\n> [!tip]\n> 1. [ ] last'
    const [, last] = nodesOf(source, 'task') as { number: number }[]
    expect(tickTask(source, last!.number, true)).toEqual({
      source: source.replace('[ ] last', '[x] last'),
      line: ' last',
    })
  })
})

test('the Homebrewery’s marks are read, and never shown', () => {
  const brew = [
    '{{descriptive\nFog.\n}}',
    '\\column',
    '{{monster,frame\n**Speed** :: 30\n:\n{{color:red Angry}}\n}}',
    '{{pageNumber,auto}}\n{{footnote PART 1 | FOG}}\n\\page',
    '![bg](https://example.com/a.png){position:absolute,top:0}',
    '<style>.page { color: red }</style>',
  ].join('\n\n')
  expect(html(brew)).toBe(
    `<blockquote class="boxed"><p>Fog.</p></blockquote>${NOTE}<p><strong>Speed</strong>  30</p><p>Angry</p></div><p>bg</p>`,
  )
  expect(html('{{title}}')).toBe('<p>{{title}}</p>')
})

describe('a writer’s HTML', () => {
  test.each([
    [
      '<div class="description"><p>A &amp; B</p></div>',
      '<blockquote class="boxed"><p>A &amp; B</p></blockquote>',
    ],
    [
      '<center>\n\n**A**\n\n</center>',
      '<div style="text-align:center"><p><strong>A</strong></p></div>',
    ],
    ['<b onclick="x()" style="background:url(//a.b)" class="card" id="app">A', '<p><b>A</b></p>'],
    ['a </p></div> <i>b\n\nc', '<p>a  <i>b</i></p><p>c</p>'],
    ['<img src="https://example.com/a.png" alt="far" onerror="x()">', 'far'],
    ['Go <a href="javascript:x()">A</a>', '<p>Go <a>A</a></p>'],
    ['<script>x()</script>', '<p>&lt;script&gt;x()&lt;/script&gt;</p>'],
    ['Dear <name>,', '<p>Dear &lt;name&gt;,</p>'],
  ])('%j', (source, expected) => expect(html(source)).toBe(expected))

  test.each([
    '<span hidden>MARKER</span>',
    '<section class="secret">\n\nMARKER\n\n</section>',
    '<p style="display: none">MARKER</p>',
    '```ad-secret\ntitle: MARKER\nMARKER\n```',
    '{{secret\nMARKER\n}}',
  ])('that hides %j hides it from the players', (source) => {
    expect(html(source)).toMatch(/class="secret".*MARKER/)
    expect(renderMarkdown(source, { audience: 'everyone' })).not.toContain('MARKER')
  })

  test('however it is tangled, only harmless elements come of it, all closed', () => {
    const pieces = fc.constantFrom(
      ...['<div>', '</div>', '<b ', 'onload=x', '>', '<iframe>', '<svg>', '"', '\n', '\n\n', '> '],
      ...['- ', '**', '{{note\n', '\n}}\n', '```ad-x\n', '%%', '[a](', ')', '|a|\n|-|\n', '<td>'],
    )
    fc.assert(
      fc.property(fc.array(pieces, { maxLength: 30, size: 'max' }), (parts) => {
        const tags = html(parts.join('')).match(/<[^>]*>/g) ?? []
        expect(tags.join('')).not.toMatch(/onload|iframe|svg/)
        const closing = tags.filter((tag) => tag.startsWith('</'))
        expect(tags.filter((tag) => !/^<(br|hr)>/.test(tag))).toHaveLength(closing.length * 2)
      }),
      { numRuns: 300, seed: 1 },
    )
    expect(html(`${'<span>a'.repeat(14_000)}z`)).toContain('az')
  })
})
