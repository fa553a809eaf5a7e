import { dirname, relative, resolve, sep } from 'node:path';

const SOURCE = resolve(import.meta.dirname, '../src');

const FOUNDATION = ['core', 'syntax', 'detect'];
const BELOW_FRONT_ENDS = [...FOUNDATION, 'sources', 'config', 'auditors', 'engine', 'report', 'github', 'io'];

/** What each top-level folder of `src` may import, besides itself. */
const MAY_IMPORT = {
  core: [],
  syntax: ['core'],
  detect: ['core', 'syntax'],
  sources: FOUNDATION,
  config: FOUNDATION,
  auditors: FOUNDATION,
  report: ['core'],
  github: ['core'],
  io: ['core'],
  engine: [...FOUNDATION, 'sources', 'config', 'auditors'],
  review: [...FOUNDATION, 'auditors', 'report', 'io'],
  mcp: BELOW_FRONT_ENDS,
  organisation: BELOW_FRONT_ENDS,
  action: BELOW_FRONT_ENDS,
  index: BELOW_FRONT_ENDS,
  cli: [...BELOW_FRONT_ENDS, 'mcp', 'review', 'organisation'],
  bundle: ['index', 'action', 'cli'],
};

const WITHOUT_IO = new Set(['core', 'detect', 'auditors', 'report']);
const IO_MODULE = /^node:(?:fs|child_process|net|https?|dns|os)(?:\/|$)/;

const partsOf = (file) =>
  relative(SOURCE, file)
    .replace(/\.[jt]s$/, '')
    .split(sep);

function faultOf(file, specifier) {
  const [layer, auditor, ...insideAuditor] = partsOf(file);
  if (!(layer in MAY_IMPORT)) return `src/${layer} is not a known layer.`;
  if (WITHOUT_IO.has(layer) && IO_MODULE.test(specifier)) return `${layer} does no I/O.`;
  if (!specifier.startsWith('.')) return undefined;
  const [target, targetAuditor] = partsOf(resolve(dirname(file), specifier));
  if (target !== layer) return MAY_IMPORT[layer].includes(target) ? undefined : `${layer} may not import ${target}.`;
  const crossesAuditors = layer === 'auditors' && insideAuditor.length > 0 && targetAuditor !== auditor;
  return crossesAuditors ? 'Auditors do not import each other; share code through syntax or detect.' : undefined;
}

const layers = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const check = ({ source }) => {
      const fault = typeof source?.value === 'string' && faultOf(context.filename, source.value);
      if (fault) context.report({ node: source, message: fault });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};

export default { rules: { layers } };
