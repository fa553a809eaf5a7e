import { loaders } from './shared.js';

await (await loaders.action()).main();
