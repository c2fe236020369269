import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { CardFragment, MoneyFragment } from '../api/generated.js';
import { Picture } from './crawled.js';
import { counted, formatMoney } from './format.js';
import { productPath } from './paths.js';

export function Price({ of: price }: { of: MoneyFragment | null }): ReactNode {
  return price ? <strong className="price">{formatMoney(price)}</strong> : <span className="muted">No price</span>;
}

interface Props {
  product: CardFragment;
  /** The name, with highlights. */
  title?: ReactNode;
  children?: ReactNode;
}

export function ProductCard({ product, title, children }: Props): ReactNode {
  const { id, name, brand, price, companies } = product;
  return (
    <li className="card">
      <Picture of={product} />
      <div className="card-text">
        {brand && <small className="eyebrow">{brand}</small>}
        <Link to={productPath(id)}>{title ?? name}</Link>
        <p className="card-foot">
          <Price of={price} />
          <small className="muted">
            {companies.length > 1 ? counted(companies.length, 'seller') : companies[0]?.name}
          </small>
        </p>
        {children}
      </div>
    </li>
  );
}
