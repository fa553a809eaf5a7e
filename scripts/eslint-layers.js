import { dirname, relative, resolve, sep } from 'node:path';

const SOURCE = resolve(import.meta.dirname, '../src');

const FOUNDATION = ['core', 'syntax', 'knowledge'];
const BELOW_FRONT_ENDS = [...FOUNDATION, 'sources', 'config', 'auditors', 'engine', 'formatters', 'github', 'io'];

/** What each layer of `src` may import, besides itself. */
const MAY_IMPORT = {
  core: [],
  syntax: ['core'],
  knowledge: ['core', 'syntax'],
  sources: FOUNDATION,
  config: [...FOUNDATION, 'sources'],
  'mcp/catalog': FOUNDATION,
  auditors: [...FOUNDATION, 'mcp/catalog'],
  formatters: ['core'],
  github: ['core'],
  io: ['core'],
  engine: [...FOUNDATION, 'sources', 'config', 'auditors'],
  'mcp/review': [...FOUNDATION, 'mcp/catalog', 'config', 'formatters'],
  'mcp/server': BELOW_FRONT_ENDS,
  adoption: BELOW_FRONT_ENDS,
  organisation: BELOW_FRONT_ENDS,
  action: BELOW_FRONT_ENDS,
  index: BELOW_FRONT_ENDS,
  cli: [...BELOW_FRONT_ENDS, 'mcp/catalog', 'mcp/server', 'mcp/review', 'organisation', 'adoption'],
  bundle: ['index', 'action', 'cli', 'engine'],
};

const WITHOUT_IO = new Set(['core', 'knowledge', 'mcp/catalog', 'auditors', 'formatters']);
const IO_MODULE = /^node:(?:fs|child_process|net|https?|dns|os)(?:\/|$)/;

/** A file's layer, then the rest of its path. Each folder of `mcp` is a layer of its own. */
function splitPath(file) {
  const [top, ...rest] = relative(SOURCE, file)
    .replace(/\.[jt]s$/, '')
    .split(sep);
  return top === 'mcp' ? [`mcp/${rest[0]}`, ...rest.slice(1)] : [top, ...rest];
}

function checkImport(file, specifier) {
  const [layer, auditor] = splitPath(file);
  if (!(layer in MAY_IMPORT)) return `src/${layer} is not a known layer.`;
  if (WITHOUT_IO.has(layer) && IO_MODULE.test(specifier)) return `${layer} does no I/O.`;
  if (!specifier.startsWith('.') || specifier.includes('/node_modules/')) return undefined;
  const [target, targetAuditor, ...insideTarget] = splitPath(resolve(dirname(file), specifier));
  if (layer === 'mcp/review' && target === 'auditors') {
    return [targetAuditor, ...insideTarget].join('/') === 'mcp-design/rules'
      ? undefined
      : 'mcp/review may import only auditors/mcp-design/rules.js; share code through mcp/catalog.';
  }
  if (target !== layer) return MAY_IMPORT[layer].includes(target) ? undefined : `${layer} may not import ${target}.`;
  const crossesAuditors = layer === 'auditors' && targetAuditor !== auditor;
  return crossesAuditors ? 'Auditors do not import each other; share code through syntax or knowledge.' : undefined;
}

const layers = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const check = ({ source }) => {
      const message = typeof source?.value === 'string' && checkImport(context.filename, source.value);
      if (message) context.report({ node: source, message });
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
