import type { GraphNode } from '@shared/blocks'

export interface PlacedNode extends GraphNode {
  column: number
  row: number
}

/** Each node stands right of all that lead to it, as near the row of the first as there is room. */
export function layOut(nodes: GraphNode[]): PlacedNode[] {
  const byId = new Map(nodes.map((node) => [node.id, node]))
  const columnOf = (node: GraphNode, depth = 0): number => {
    const before = depth > nodes.length ? [] : node.after.flatMap((id) => byId.get(id) ?? [])
    return Math.max(-1, ...before.map((each) => columnOf(each, depth + 1))) + 1
  }

  const placed = new Map<string, PlacedNode>()
  let row = 0
  const place = (node: GraphNode): void => {
    placed.set(node.id, { ...node, column: columnOf(node), row })
    const next = nodes.filter(({ after }) => after.find((id) => byId.has(id)) === node.id)
    if (next.length === 0) row++
    next.forEach(place)
  }
  nodes.filter((node) => columnOf(node) === 0).forEach(place)
  return [...placed.values()]
}
