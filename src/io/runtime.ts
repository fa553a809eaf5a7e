import { setFlagsFromString } from 'node:v8';

/** By V8's major version, since an unknown flag is reported on stderr. Node 20 has 11, and Node 24 has 13. */
const LATER_OPTIMISATION: Readonly<Record<string, string>> = {
  11: '--interrupt-budget=1500000',
  13: '--invocation-count-for-turbofan=30000',
};

/**
 * A scan ends within seconds, and by default V8 spends up to half of its CPU time optimising code that will hardly run
 * again. For a process that is ours alone, never the SDK's host. Call it after Node's own modules are loaded: a changed
 * flag voids their cached bytecode.
 */
export function tuneForShortRun(): void {
  const flag = LATER_OPTIMISATION[process.versions.v8.split('.')[0] ?? ''];
  if (flag) setFlagsFromString(flag);
}
