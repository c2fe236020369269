// The graph around a node. Each step is one query, which reads no more of a hub's relationships than it may return.
import type { Run } from './graph.js';
import { type Nodes, nodeLabelOf } from './reads.js';

export interface GraphNode {
  id: string;
  caption: string;
}

export interface GraphEdge {
  from: string;
  to: string;
  type: string;
}

export interface Subgraph {
  nodes: GraphNode[];
  edges: GraphEdge[];
  truncated: boolean;
}

interface Place extends GraphNode {
  elementId: string;
}

interface Step extends GraphEdge {
  /** The node that was expanded, and which of its kinds of relationship this is. */
  group: string;
  other: Place;
  /** A record that has no product yet cannot be read. */
  isWhole: boolean;
}

/** The model's relationships, without its bookkeeping. Each direction is its own, so that children do not hide a parent. */
const KINDS =
  'OWNS MAKES OFFERS DESCRIBES IN_CATEGORY PART_OF HAS_ATTRIBUTE SHOWS HAS_PAGE LISTS SAME_AS NOT_SAME_AS OF'
    .split(' ')
    .flatMap((type) => [`-[edge:${type}]->`, `<-[edge:${type}]-`]);
/** A step reads about so many relationships for each node that it may add, and never fewer than this many of one kind. */
const READ = { perNode: 4, least: 30 };

const placeOf = (node: string): string => `{
  id: ${node}.id, elementId: elementId(${node}),
  caption: CASE WHEN ${node}:Attribute THEN ${node}.label + ': ' + ${node}.value
    ELSE coalesce(${node}.name, ${node}.host, ${node}.url, ${node}.id) END
}`;

const EXPAND = `
  UNWIND $elementIds AS elementId
  MATCH (node) WHERE elementId(node) = elementId
  CALL (node) {
    ${KINDS.map((arrow, kind) => `MATCH (node)${arrow}(other) RETURN ${kind} AS kind, edge, other LIMIT $limit`).join('\n UNION ALL ')}
  }
  RETURN node.id + ' ' + kind AS group, startNode(edge).id AS from, endNode(edge).id AS to, type(edge) AS type,
    ${placeOf('other')} AS other, NOT other:Record OR EXISTS { (other)-[:DESCRIBES]->() } AS isWhole`;

/** The first of each group, then the second of each, so that a hub's thousands leave room for the rest. */
function inTurns(groups: Step[][]): Step[] {
  const ranked = groups.flatMap((steps) => steps.map((step, turn) => ({ step, turn })));
  return ranked.sort((a, b) => a.turn - b.turn).map(({ step }) => step);
}

export async function subgraphAround(
  run: Run,
  kind: keyof Nodes,
  id: string,
  depth: number,
  limit: number,
): Promise<Subgraph> {
  const starts = await run<{ place: Place }>(
    `MATCH (node:${nodeLabelOf(kind)} {id: $id}) RETURN ${placeOf('node')} AS place`,
    { id },
  );
  let frontier = starts.map(({ place }) => place);
  const places = new Map(frontier.map((place) => [place.id, place]));
  const edges = new Map<string, GraphEdge>();
  let truncated = false;

  for (let level = 0; level < depth && frontier.length > 0; level += 1) {
    const most = Math.min(limit, Math.max(READ.least, Math.ceil((READ.perNode * limit) / frontier.length)));
    const steps = await run<Step>(EXPAND, { elementIds: frontier.map(({ elementId }) => elementId), limit: most + 1 });
    const groups = [...Map.groupBy(steps, ({ group }) => group).values()];
    truncated ||= groups.some(({ length }) => length > most);
    frontier = [];
    for (const { from, to, type, other } of inTurns(groups).filter(({ isWhole }) => isWhole)) {
      if (!places.has(other.id) && places.size >= limit) {
        truncated = true;
        continue;
      }
      if (!places.has(other.id)) frontier.push(other);
      places.set(other.id, other);
      edges.set(`${from} ${type} ${to}`, { from, to, type });
    }
  }
  return { nodes: [...places.values()], edges: [...edges.values()], truncated };
}
