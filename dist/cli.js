#!/usr/bin/env node
import { createRequire } from 'node:module';

const shared = createRequire(import.meta.url)('./lib/shared.js');

await (await shared.loaders.cli()).main();
