export default {
  roots: ['<rootDir>/__tests__', '<rootDir>/src'],
  testMatch: ['<rootDir>/__tests__/**/*.test.ts'],
  testEnvironment: '<rootDir>/__tests__/support/environment.js',
  setupFiles: ['<rootDir>/__tests__/support/setup.ts'],
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': ['@swc/jest', { jsc: { target: 'es2023', experimental: { keepImportAttributes: true } } }] },
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  // The default leaves one core free, which is half of a small machine.
  maxWorkers: '100%',
  // A worker never frees the modules of a finished test file, and a large heap slows both GC and starting a child.
  workerIdleMemoryLimit: '250MB',
  // Many tests start git and Node several times, which is slow on a busy or Windows runner.
  testTimeout: 120_000,
};
