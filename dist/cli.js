#!/usr/bin/env node
import { loaders } from './shared.js';

await (await loaders.cli()).main();
