/**
 * Matches one node, given as `page:Page`, for the clauses that go on from it. Neo4j takes an index that it has not
 * sampled yet for empty, and may then start at the pattern's other end, or scan the index for each row: minutes, where
 * seeking takes a moment. So the index is named, and `SKIP` keeps the planner from mixing this match with the next.
 */
export function lookUp(node: `${string}:${string}`, value: string, property = 'id'): string {
  return `MATCH (${node} {${property}: ${value}}) USING INDEX SEEK ${node}(${property}) WITH * SKIP 0`;
}
