import { MIB } from './text.js';

export const PROBES = [
  { name: 'config past 1 MiB', files: () => ({ '.ciguardrc.json': `{}${' '.repeat(MIB)}` }), limit: /1 MiB/ },
];
