import neo4j from 'neo4j-driver';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { saveCorrection } from '../../src/graph/corrections.js';
import { recrawlOptions } from '../../src/graph/crawls.js';
import { keepRecordsApart, membersOf, standingsOf } from '../../src/graph/decisions.js';
import { Graph } from '../../src/graph/graph.js';
import { loadNeighbourhood } from '../../src/graph/neighbourhood.js';
import { nodesById } from '../../src/graph/reads.js';
import { blockHolders } from '../../src/graph/record-keys.js';
import { recordsToResolve } from '../../src/graph/resolution.js';
import { rowsWithSubjects, settleRows } from '../../src/graph/rows.js';
import { storedRows } from '../../src/graph/stored-pages.js';
import { deleteAnswersOfGonePages } from '../../src/graph/templates.js';
import { ownNeo4j } from '../support/neo4j.js';
import { emptyGraph } from '../support/sluice.js';

const address = ownNeo4j();
const graph = new Graph(address);
const driver = neo4j.driver(address.uri, neo4j.auth.basic(address.username, address.password));

const operatorsOf = ({ operatorType, children }) => [operatorType, ...children.flatMap(operatorsOf)];

// As after a first crawl's first seconds: Neo4j has sampled the site, and takes the other indexes for empty.
beforeAll(async () => {
  await emptyGraph(graph);
  await graph.write(`CREATE (:Site {id: 'site'})`);
  await graph.write('CALL db.prepareForReplanning()');
  await graph.write(
    `MATCH (site:Site) UNWIND range(1, 1000) AS n
     CREATE (site)-[:HAS_PAGE]->(page:Page {id: 'page' + n})-[:SHOWS]->(subject:Record {id: 'subject' + n}),
       (page)-[:SHOWS {leadsTo: 'page' + n}]->(row:Record {id: 'row' + n, isRow: true})-[:IN_BLOCK]->(:Block {key: n}),
       (subject)-[:DESCRIBES]->(:Product {id: 'product' + n})<-[:DESCRIBES]-(row)`,
  );
});
afterAll(() => Promise.all([graph.close(), driver.close()]));

test.each(
  Object.entries({
    rowsWithSubjects: (run) => rowsWithSubjects(run, 'site'),
    settleRows: (run) => settleRows(run, { siteId: 'site', crawlId: 'crawl', isComplete: true, listIds: [] }),
    storedRows: (run) => storedRows(run, ['page1']),
    deleteAnswersOfGonePages: (run) => deleteAnswersOfGonePages(run, 'site'),
    recordsToResolve: (run) => recordsToResolve(run, ['row1']),
    blockHolders: (run) => blockHolders(run, [1], 10),
    loadNeighbourhood: (run) => loadNeighbourhood(run, ['row1']),
    membersOf: (run) => membersOf(run, ['product1']),
    standingsOf: (run) => standingsOf(run, [['product1', 'product2']], 3),
    keepRecordsApart: (run) => keepRecordsApart(run, ['row1'], ['row2']),
    nodesById: (run) => nodesById(run, 'record', ['row1']),
    saveCorrection: (run) => saveCorrection(run, { id: 'said', pageId: 'page1', field: 'name', value: 'Kettle' }),
    recrawlOptions: (run) => recrawlOptions(run, 'product', 'product1'),
  }),
)('%s scans nothing in a graph that has outgrown its statistics', async (_, work) => {
  const operators = [];
  await work(async (cypher, parameters) => {
    const { summary } = await driver.executeQuery(`CYPHER 5 replan=force EXPLAIN ${cypher}`, parameters);
    operators.push(...operatorsOf(summary.plan));
    return [];
  });
  expect(operators.join()).toContain('IndexSeek');
  expect(operators.filter((name) => name.includes('Scan'))).toEqual([]);
});
