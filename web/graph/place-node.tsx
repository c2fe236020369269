import { Handle, type Node, type NodeProps, Position } from '@xyflow/react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Picture } from '../ui/crawled.js';
import { counted, formatMoney } from '../ui/format.js';
import { productPath } from '../ui/paths.js';
import type { Place } from './walk.js';

export type PlaceNode = Node<{ place: Place; onOpen: () => void; onFocus: () => void }, 'place'>;

function invitation({ products }: Place): string {
  if (!products) return 'Show its products';
  const all = counted(products.total, 'product');
  return products.shown < products.total ? `${products.shown} of ${all}: show more` : all;
}

export function PlaceView({ data: { place, onOpen, onFocus } }: NodeProps<PlaceNode>): ReactNode {
  const { id, name, product, products } = place;
  const isSpent = products !== undefined && products.shown === products.total;
  return (
    <>
      <Handle type="target" position={Position.Left} isConnectable={false} />
      {product ? (
        <Link className="place" to={productPath(id)} title={name} onFocus={onFocus}>
          <Picture of={product} />
          <span>
            <strong>{name}</strong>{' '}
            <small className="muted">{product.price ? formatMoney(product.price) : 'No price'}</small>
          </span>
        </Link>
      ) : (
        <button className="place company" title={name} onClick={isSpent ? undefined : onOpen} onFocus={onFocus}>
          <span>
            <strong>{name}</strong> <small>{invitation(place)}</small>
          </span>
        </button>
      )}
      <Handle type="source" position={Position.Right} isConnectable={false} />
    </>
  );
}
