import { tuneForShortRun } from '../../src/io/process.js';

// Each test file gets a new copy of the source, so most of what V8 would optimise is thrown away a second later.
tuneForShortRun();
