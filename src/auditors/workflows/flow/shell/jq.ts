import { ANY_KEY } from '../../../../syntax/expression.js';
import { serialised } from '../json.js';
import { mergeOrigins } from '../origin.js';
import { allOrigins, carrying, cleaned, memberOf, type Value } from '../value.js';

const PATH = /^(?:\.[\w-]*|\[[\d:-]*\]|\?)+$/;
const PATHS = /\.[a-z_][\w.[\]]*/gi;
const KEEPS_SHAPE = /^(?:select|sort_by|unique_by|sort|unique|reverse|map\(select)\b/;
const GIVES_NO_TEXT = /^(?:length|tonumber|test|contains|startswith|endswith|has|any|all|not|@base64|@uri)\b/;
const MAX_KEYS = 32;

function follow(value: Value, path: string): Value {
  const keys = (path.match(/\[[^\]]{0,9}\]|[\w-]+/g) ?? []).slice(0, MAX_KEYS);
  return keys.reduce((inner, key) => memberOf(inner, key.startsWith('[') ? ANY_KEY : key.toLowerCase()), value);
}

/** Splits at each `|` that is outside brackets. */
function stagesOf(filter: string): string[] {
  const stages = [''];
  let depth = 0;
  for (const character of filter) {
    if ('([{'.includes(character)) depth++;
    else if (')]}'.includes(character)) depth--;
    stages.push(...(character === '|' && depth === 0 ? [stages.pop() ?? '', ''] : [(stages.pop() ?? '') + character]));
  }
  return stages.map((stage) => stage.replace(/\/\/ ?(?:empty|"[^"]{0,99}"|false|null|\d+)/, '').trim());
}

function applyStage(value: Value, stage: string): Value {
  if (PATH.test(stage)) return follow(value, stage);
  if (stage === 'first' || stage === 'last') return memberOf(value, ANY_KEY);
  if (KEEPS_SHAPE.test(stage)) return value;
  if (GIVES_NO_TEXT.test(stage)) return cleaned(value);
  const subject = stage.startsWith('map(') ? memberOf(value, ANY_KEY) : value;
  const named = (stage.match(PATHS) ?? ['.']).map((path) => allOrigins(follow(subject, path)));
  return carrying(mergeOrigins(named));
}

/** What a jq filter prints. Paths are followed; any other filter gives all that it names. */
export function applyJq(input: Value, filter: string, raw: boolean): Value {
  const result = stagesOf(filter).reduce(applyStage, input);
  if (!raw || (result.structure && result.structure.contents().length > result.origins.length))
    return serialised(result);
  return { ...result, origins: result.origins.map((origin) => ({ ...origin, json: false })) };
}
