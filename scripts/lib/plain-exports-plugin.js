const GETTER =
  /^Object\.defineProperty\(exports, (["'][^"']+["']), \{\s*enumerable: true,\s*get: function ?\(\) \{\s*return ([\w$]+);\s*\}\s*\}\);$/gm

/** A name that is given a value anywhere but where it is declared. A namesake may be mistaken for it. */
const REASSIGNED =
  /(?<![\w$.]|(?:var|let|const) )([\w$]+)(?: (?:\?\?|\|\||&&|[-+*/%|&])?= |\+\+|--)/g

/**
 * The bundler gives a CommonJS chunk a getter for each export, which every call from another chunk
 * must then go through. This makes them plain values, on a prototype since V8 takes those for
 * constants. One that may change keeps its getter.
 * @returns {import('vite').Plugin}
 */
export const plainExports = () => ({
  name: 'plain-exports',
  renderChunk(code) {
    const changing = new Set(Array.from(code.matchAll(REASSIGNED), ([, name]) => name))
    /** @type {string[]} */
    const values = []
    const rest = code.replace(GETTER, (getter, key, name) => {
      if (changing.has(name)) return getter
      values.push(`${key}: ${name}`)
      return ''
    })
    return values.length > 0
      ? `${rest}\nObject.setPrototypeOf(exports, { ${values.join()} });`
      : null
  },
})
