import { loaders } from './shared.js';

await (await loaders.worker()).main();
