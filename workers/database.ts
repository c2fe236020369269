// The process that keeps a managed Neo4j running.
import type { Installation } from '../src/database/home.js';
import { Keeper } from '../src/database/keeper.js';

await new Keeper(JSON.parse(process.argv[2] ?? '') as Installation).open();
process.send?.('open', () => process.connected && process.disconnect?.());
