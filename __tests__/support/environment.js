import { runInContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

const BUILT_INS =
  'Array, Boolean, Int32Array, JSON, Map, Math, Number, Object, RegExp, Set, String, Symbol, Uint8Array, WeakMap';

/**
 * Jest's Node environment, with quick access to the built-ins. In a `vm` context each read of a global goes through a
 * C++ interceptor, which makes a loop that calls `Math.min` many times slower. A top-level constant is found first.
 */
export default class extends TestEnvironment {
  async setup() {
    await super.setup();
    runInContext(`const { ${BUILT_INS} } = globalThis;`, this.getVmContext());
  }
}
