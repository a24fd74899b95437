import { h } from 'vue'
import type { VNodeChild } from 'vue'
import type { PageNode } from '@shared/markdown/nodes'
import { plainly } from '@shared/markdown/render'

/** Draws a node in its own way, or leaves it to be drawn plainly by giving undefined. */
export type Drawer = (node: PageNode) => VNodeChild

/** A page is only ever drawn from its nodes: no text of the writer's is set as HTML. */
export function draw(node: PageNode, special?: Drawer): VNodeChild {
  const own = special?.(node)
  if (own !== undefined) return own
  const plain = plainly(node)
  if (typeof plain === 'string') return plain
  return h(
    plain.tag,
    plain.attrs,
    plain.children.map((child) => draw(child, special)),
  )
}
