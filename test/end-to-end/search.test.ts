import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { generatedOffers } from '../../bench/generated-offers.js';
import { recordsOf } from '../../bench/scratch-graph.js';
import { joinManagedDatabase } from '../../src/database/managed.js';
import { publishChanges } from '../../src/graph/changes.js';
import { Graph, IMPATIENT_MILLIS } from '../../src/graph/graph.js';
import { migrate } from '../../src/graph/migrations.js';
import { importRecords } from '../../src/offers/import-records.js';
import { Follower } from '../../src/search/follower.js';
import { search } from '../../src/search/search.js';
import { readSettings } from '../../src/settings.js';
import { eventually } from '../support/client.js';
import { processesOf, temporaryFolder } from '../support/command.js';
import { useSluice } from '../support/sluice.js';

const sluice = useSluice();

const SEARCH = `query ($filters: [FilterInput!]) {
  search(filters: $filters, first: 1000, facets: [{key: "colour"}, {key: "category", first: 100}, {key: "company", first: 100}]) {
    totalCount edges { node { id } } facets { values { value count } }
  }
}`;
const OFFERS = 'MATCH (company:Company)-[:LISTS]->(record)-[:DESCRIBES]->(product) WHERE record.price <= $max';
const IN_COLOUR = `AND (product)-[:HAS_ATTRIBUTE]->(:Attribute {key: 'colour', value: $colour})`;

async function expectSearchToAgreeWithCypher(colour, max) {
  const counts = async (match, value) => {
    const cypher = `${match} RETURN ${value} AS value, count(DISTINCT product) AS count`;
    return new Set(await sluice.graph.read(cypher, { colour, max }));
  };
  const ids = [...(await counts(`${OFFERS} ${IN_COLOUR}`, 'product.id'))].map(({ value }) => value);
  const facets = [
    await counts(`${OFFERS} MATCH (product)-[:HAS_ATTRIBUTE]->(it {key: 'colour'})`, 'it.value'),
    await counts(
      `${OFFERS} ${IN_COLOUR} MATCH (product)-[:IN_CATEGORY]->()-[:PART_OF*0..]->(it)`,
      `reduce(path = it.path[0], name IN it.path[1..] | path + ' > ' + name)`,
    ),
    await counts(`${OFFERS} ${IN_COLOUR}`, 'company.id'),
  ];
  const filters = [
    { key: 'colour', values: [colour] },
    { key: 'price', max },
  ];
  await eventually(async () => {
    const { search: found } = await sluice.ask(SEARCH, { filters });
    expect([found.totalCount, new Set(found.edges.map(({ node }) => node.id))]).toEqual([ids.length, new Set(ids)]);
    expect(found.facets.map(({ values }) => new Set(values))).toEqual(facets);
  });
  return ids;
}

test('hits, totals and counts agree with Cypher, after an import, a merge, a split and new prices', async () => {
  const text = generatedOffers(400);
  await importRecords(sluice.graph, recordsOf(text));
  const ids = await expectSearchToAgreeWithCypher('Black', 300);
  expect(ids.length).toBeGreaterThan(10);

  const others = await expectSearchToAgreeWithCypher('Red', 450);
  const { mergeProducts: merged } = await sluice.ask(
    'mutation ($ids: [ID!]!) { mergeProducts(ids: $ids) { id records { id } } }',
    { ids: [...ids.slice(0, 3), ...others.slice(0, 3)] },
  );
  await expectSearchToAgreeWithCypher('Black', 300);

  await sluice.ask('mutation ($id: ID!, $ids: [ID!]!) { splitProduct(id: $id, recordIds: $ids) { id } }', {
    id: merged.id,
    ids: merged.records.slice(0, 2).map(({ id }) => id),
  });
  await expectSearchToAgreeWithCypher('Red', 450);

  await importRecords(sluice.graph, recordsOf(text.replaceAll('"price":2', '"price":7')));
  expect(await expectSearchToAgreeWithCypher('Black', 300)).not.toEqual(ids);
});

test('a search that recurs, and so is compiled, gives the same answers and errors', async () => {
  await importRecords(sluice.graph, recordsOf(generatedOffers(30)));
  await eventually(async () => expect(await sluice.names()).not.toEqual([]));
  const query = `query ($query: String, $first: Int! = 5, $records: Int! = 1, $filters: [FilterInput!]) {
    found: search(query: $query, first: $first, filters: $filters) {
      totalCount pageInfo { hasNextPage endCursor } facets { key distinctCount values { label selected } range { unit } }
      edges { highlights { start } node { __typename name ... on Product {
        price { amount period } attributes { key number } companies { name } records(first: $records) { lastSeen availability }
      } } }
    }
  }`;
  const cases = [{}, { query: 'with' }, { first: -1 }, { first: 'x' }, { records: -1 }, { filters: { key: 'prise' } }];
  const answersTo = (textOf) => Promise.all(cases.map((variables, index) => sluice.post(textOf(index), variables)));
  const plain = await answersTo((index) => `${query} # ${index}`);
  expect(plain.map(({ errors }) => errors?.[0].extensions.code)).toEqual([
    undefined,
    undefined,
    ...Array(4).fill('BAD_USER_INPUT'),
  ]);
  for (let round = 0; round < 5; round += 1) expect(await answersTo(() => query)).toEqual(plain);
});

const writeProduct = (run, name) =>
  run(
    `MERGE (product:Product {id: 'product_' + $name})
     SET product += {name: $name, domain: 'products', category: [], codes: [], offers: '[{}]', firstSeen: datetime()}`,
    { name },
  );
const publish = (run, name) => publishChanges(run, { productIds: [`product_${name}`] });
const addProduct = (graph, name) => graph.transaction((run) => writeProduct(run, name).then(() => publish(run, name)));
const namesIn = ({ catalogue }) =>
  search(catalogue, { type: 'PRODUCT', first: 1000 }).edges.map(({ node }) => node.name);

test('a transaction that began first and commits last is not skipped', async () => {
  await sluice.graph.transaction(async (run) => {
    await writeProduct(run, 'Early');
    await addProduct(sluice.graph, 'Late');
    await eventually(async () => expect(await sluice.names()).toEqual(['Late']));
    await publish(run, 'Early');
  });
  await eventually(async () => expect(await sluice.names()).toEqual(['Early', 'Late']));
});

test('a snapshot is used and brought up to date, unless it is damaged or of another graph', async () => {
  const { graph } = sluice;
  const file = join(temporaryFolder(), 'index');
  async function namesAfterStart() {
    const follower = new Follower(graph, file, 1);
    await follower.start();
    return namesIn(follower);
  }
  // A change that is not published shows only in an index that is built afresh.
  const renameSecretly = (name) => graph.write(`MATCH (it:Product {id: 'product_A'}) SET it.name = $name`, { name });

  await addProduct(graph, 'A');
  expect(await namesAfterStart()).toEqual(['A']);
  await Promise.all([renameSecretly('A2'), addProduct(graph, 'B')]);
  expect(await namesAfterStart()).toEqual(['A', 'B']);

  await graph.write('MATCH (counter:Counter) REMOVE counter.marks');
  expect(await namesAfterStart()).toEqual(['A2', 'B']);

  await renameSecretly('A3');
  writeFileSync(file, 'damaged');
  expect(await namesAfterStart()).toEqual(['A3', 'B']);
});

test('no change is skipped when the database is killed amid writes', async () => {
  const folder = temporaryFolder();
  const { XDG_CACHE_HOME } = process.env;
  const database = await joinManagedDatabase(readSettings({ SLUICE_DATA_DIR: folder, XDG_CACHE_HOME }));
  const [writer, reader] = [new Graph(database.address), new Graph(database.address, IMPATIENT_MILLIS)];
  onTestFinished(() => Promise.all([writer.close(), reader.close()]).then(() => database.leave()));
  await migrate(writer);
  const follower = new Follower(reader, join(folder, 'index'));
  const names = Array.from({ length: 90 }, (_, index) => `P${100 + index}`);
  const databasePid = () => processesOf(folder).find(({ line }) => /^ *\d+ \S*java /.test(line)).pid;
  const killed = databasePid();

  const writing = [0, 1, 2].map(async (lane) => {
    for (const name of names.filter((_, index) => index % 3 === lane)) {
      if (name === 'P145') process.kill(killed, 'SIGKILL');
      await eventually(() => addProduct(writer, name));
    }
  });
  let isWriting = true;
  const written = Promise.all(writing).finally(() => (isWriting = false));
  // There may be none, if the database is back before the driver gives up.
  const failures = [];
  while (isWriting) await follower.catchUp().catch(({ code }) => failures.push(code));
  await written;
  await eventually(() => follower.catchUp());

  expect(databasePid()).not.toBe(killed);
  expect(failures.filter((code) => code !== 'DATABASE_UNAVAILABLE')).toEqual([]);
  expect(namesIn(follower)).toEqual(names);
});
