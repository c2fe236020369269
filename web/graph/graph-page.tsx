import { useQuery, useQueryClient } from '@tanstack/react-query';
import { ReactFlowProvider } from '@xyflow/react';
import type { ReactNode } from 'react';
import { Link, useParams, useSearchParams } from 'react-router';
import { StepDocument } from '../api/generated.js';
import { queryFor } from '../api/hooks.js';
import { Empty, Loaded } from '../ui/states.js';
import { useTitle } from '../ui/use-title.js';
import { PictureOfWalk } from './picture-of-walk.js';
import type { Step } from './walk.js';

const PRODUCTS_A_CLICK = 12;
/** The API's limit. */
const MOST_PRODUCTS = 1000;
/** So that a click loads its own step, and not all the earlier ones again. */
const REUSED_MILLIS = 60_000;

/** The URL lists the companies that have been opened, once for each click. */
export default function GraphPage(): ReactNode {
  const { id = '' } = useParams();
  const [params, setParams] = useSearchParams();
  const client = useQueryClient();
  const opened = params.getAll('open');
  const answer = useQuery({
    queryKey: ['walk', id, opened],
    async queryFn(): Promise<Step[]> {
      const answers = [...Map.groupBy([id, ...opened], String)].map(([node, clicks]) => {
        const first = Math.min(clicks.length * PRODUCTS_A_CLICK, MOST_PRODUCTS);
        return client.fetchQuery({ ...queryFor(StepDocument, { id: node, first }), staleTime: REUSED_MILLIS });
      });
      const nodes = (await Promise.all(answers)).map(({ node }) => node);
      return nodes.filter((node) => node?.__typename === 'Company' || node?.__typename === 'Product');
    },
    placeholderData: (last) => last,
  });
  const name = answer.data?.[0]?.name ?? 'Graph';
  useTitle(name);
  return (
    <Loaded query={answer}>
      {(steps) =>
        steps.length === 0 ? (
          <Empty title="This is not in the graph">
            <Link to="/graph">Start from a company</Link>
          </Empty>
        ) : (
          <div className="stack tight">
            <div className="row spread">
              <h1>Around {name}</h1>
              <p className="row muted">
                <span className="key makes">makes</span> <span className="key">sells</span>
              </p>
            </div>
            <ReactFlowProvider>
              <PictureOfWalk
                steps={steps}
                lastOpened={opened.at(-1) ?? id}
                onOpen={(next) => setParams({ open: [...opened, next] })}
              />
            </ReactFlowProvider>
          </div>
        )
      }
    </Loaded>
  );
}
