import { type ReactNode, useState } from 'react';
import { Link, useParams } from 'react-router';
import { categoryPaths } from '../../src/values/category.js';
import { ProductDocument, type ProductFragment } from '../api/generated.js';
import { useAnswer } from '../api/hooks.js';
import { Picture } from '../ui/crawled.js';
import { graphPath, searchPath } from '../ui/paths.js';
import { Price } from '../ui/product-card.js';
import { RecrawlButton } from '../ui/recrawl-button.js';
import { Empty, Loaded } from '../ui/states.js';
import { useTitle } from '../ui/use-title.js';
import { Attributes } from './attributes.js';
import { PriceHistory } from './price-history.js';
import { Sellers } from './sellers.js';
import { Similar } from './similar.js';
import { Sources } from './sources.js';

const RECORDS_AT_FIRST = 50;
/** No product has more. */
const ALL_RECORDS = 1000;

function Summary({ product }: { product: ProductFragment }): ReactNode {
  const { id, name, brand, category, description, price } = product;
  return (
    <div className="summary">
      <Picture of={product} />
      <div className="stack tight">
        <p className="crumbs">
          {brand && <Link to={searchPath('brand', brand)}>{brand}</Link>}
          {categoryPaths(category).map((path, depth) => (
            <Link key={path} to={searchPath('category', path)}>
              {category[depth]}
            </Link>
          ))}
        </p>
        <h1>{name}</h1>
        <p>
          <Price of={price} />
        </p>
        {description && <p className="description">{description}</p>}
        <div className="row">
          <Link className="button" to={graphPath(id)}>
            Show in the graph
          </Link>
          <RecrawlButton id={id} />
        </div>
      </div>
    </div>
  );
}

export function ProductPage(): ReactNode {
  const { id = '' } = useParams();
  const [records, setRecords] = useState(RECORDS_AT_FIRST);
  const answer = useAnswer(ProductDocument, { id, records });
  useTitle(answer.data?.product?.name ?? 'Product');
  return (
    <Loaded query={answer}>
      {({ product }) =>
        product ? (
          <div className="stack loose">
            <Summary product={product} />
            {product.records.length === RECORDS_AT_FIRST && records < ALL_RECORDS && (
              <p className="warning row spread">
                This shows its first {RECORDS_AT_FIRST} sources.
                <button onClick={() => setRecords(ALL_RECORDS)}>Show all</button>
              </p>
            )}
            <div className="columns">
              <div className="stack loose">
                <Sellers product={product} />
                <PriceHistory records={product.records} />
              </div>
              <Attributes product={product} />
            </div>
            <Sources product={product} />
            <Similar id={product.id} />
          </div>
        ) : (
          <Empty title="There is no such product">
            <p>Its company may have been removed.</p>
            <Link to="/">Search the others</Link>
          </Empty>
        )
      }
    </Loaded>
  );
}
