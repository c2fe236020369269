import { type ReactNode, useState } from 'react';
import { CATEGORY_SEPARATOR } from '../../src/values/category.js';
import { Choice, type FacetValue } from './choice.js';
import { useSearchState } from './search-state.js';

/** Sites spell one category in different cases. */
const idOf = (path: string): string => path.toLowerCase();

interface BranchProps {
  category: FacetValue;
  childrenOf: Map<string, FacetValue[]>;
}

function Branch({ category, childrenOf }: BranchProps): ReactNode {
  const { filterOn } = useSearchState();
  const [wasOpened, setOpened] = useState<boolean>();
  const id = idOf(category.value);
  const children = childrenOf.get(id);
  const holdsChosen = filterOn('category')?.values?.some((path) =>
    (idOf(path) + CATEGORY_SEPARATOR).startsWith(id + CATEGORY_SEPARATOR),
  );
  const isOpen = wasOpened ?? holdsChosen ?? false;
  return (
    <li>
      {children && (
        <button
          className="twisty"
          aria-label={`Within ${category.label}`}
          aria-expanded={isOpen}
          onClick={() => setOpened(!isOpen)}
        />
      )}
      <Choice facetKey="category" {...category} />
      {isOpen && children && (
        <ul>
          {children.map((child) => (
            <Branch key={child.value} category={child} childrenOf={childrenOf} />
          ))}
        </ul>
      )}
    </li>
  );
}

/** A category whose parent is not among them stands at the top, with its whole path. */
export function CategoryTree({ categories }: { categories: FacetValue[] }): ReactNode {
  const ids = new Set(categories.map(({ value }) => idOf(value)));
  const childrenOf = Map.groupBy(categories, ({ value }) => {
    const parent = idOf(value).split(CATEGORY_SEPARATOR).slice(0, -1).join(CATEGORY_SEPARATOR);
    return ids.has(parent) ? parent : '';
  });
  return (
    <ul className="tree">
      {childrenOf.get('')?.map((root) => (
        <Branch key={root.value} category={{ ...root, label: root.value }} childrenOf={childrenOf} />
      ))}
    </ul>
  );
}
