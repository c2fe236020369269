import { Background, Controls, type Edge, ReactFlow, useReactFlow } from '@xyflow/react';
import '@xyflow/react/style.css';
import { type ReactNode, useEffect, useMemo } from 'react';
import { type PlaceNode, PlaceView } from './place-node.js';
import { type Place, type Step, walk } from './walk.js';

const NODE = { width: 240, height: 52 };
const PITCH = { x: 340, y: 62 };
const NODE_TYPES = { place: PlaceView };
/** Smaller than this, names cannot be read, and it is better to pan. */
const FIT = { minZoom: 0.55, maxZoom: 1.1, padding: '16px' } as const;

/** As many columns as can be read at this width, ending with those that the last click added. */
function placesInView(places: Place[], lastOpened: string): { id: string }[] {
  const fitting = Math.max(2, Math.floor(innerWidth / (PITCH.x * FIT.minZoom)));
  const opened = places.find(({ id }) => id === lastOpened)?.column ?? 0;
  const first = Math.min(opened, opened + 3 - fitting);
  return places.filter(({ column }) => column >= first && column < Math.max(first, 0) + fitting);
}

interface Props {
  steps: Step[];
  lastOpened: string;
  onOpen: (id: string) => void;
}

export function PictureOfWalk({ steps, lastOpened, onOpen }: Props): ReactNode {
  const { fitView } = useReactFlow();
  const { places, ways } = useMemo(() => walk(steps), [steps]);
  const view = useMemo(() => ({ ...FIT, nodes: placesInView(places, lastOpened) }), [places, lastOpened]);
  useEffect(() => void fitView(view), [fitView, view]);

  /** The Tab key may reach a node that is out of sight. */
  function follow(id: string): void {
    if (document.activeElement?.matches(':focus-visible')) void fitView({ ...FIT, nodes: [{ id }] });
  }

  const nodes = places.map(
    (place): PlaceNode => ({
      ...NODE,
      id: place.id,
      type: 'place',
      position: { x: place.column * PITCH.x, y: place.row * PITCH.y },
      data: { place, onOpen: () => onOpen(place.id), onFocus: () => follow(place.id) },
    }),
  );
  const edges = ways.map(
    ({ from, to, isMaker }): Edge => ({
      id: `${from.id} ${to.id}`,
      source: from.id,
      target: to.id,
      className: isMaker ? 'makes' : 'sells',
      ariaLabel: `${from.name} – ${to.name}`,
    }),
  );
  return (
    <div className="graph panel">
      <ReactFlow
        nodes={nodes}
        edges={edges}
        nodeTypes={NODE_TYPES}
        nodesDraggable={false}
        nodesFocusable={false}
        edgesFocusable={false}
        minZoom={0.1}
        fitView
        fitViewOptions={view}
      >
        <Background />
        <Controls showInteractive={false} />
      </ReactFlow>
    </div>
  );
}
