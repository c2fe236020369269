import { inject } from 'vitest';

/** The server that this test file has to itself while it runs. */
export const ownNeo4j = () => inject('neo4jServers')[Number(process.env.VITEST_POOL_ID) - 1];
