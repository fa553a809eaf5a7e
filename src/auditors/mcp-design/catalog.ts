import { LimitError } from '../../core/errors.js';
import { plural } from '../../core/wording.js';
import { findHiddenText } from '../../knowledge/hidden-text.js';
import { findInstructions } from '../../knowledge/instructions.js';
import { countValues, type JsonObject, objectOf, textOf } from './json.js';
import { type Inputs, inputsOf, type Keyed, keyOf, propertyNames } from './schema.js';
import { type NameReading, readName, sharedPrefixLength } from './verbs.js';
import { isEnglish, LONGEST_NAME, namesIn, wordsOf } from './words.js';

export const MAX_TOOLS = 2000;
/** As compact JSON. Far more than any real catalog, and little enough to hold in memory. */
export const MAX_CATALOG_BYTES = 8_000_000;
/** Several rules read every string. */
const MAX_VALUES = 250_000;
/** Each can be a finding of several rules. */
const MAX_INPUTS_IN_ALL = 30_000;

export interface Tool extends NameReading, Inputs {
  /** Its position in the list that the server gave. */
  readonly index: number;
  readonly name: string;
  /** What a finding calls it: its name, unless that is missing or not fit to repeat. */
  readonly label: string;
  readonly definition: JsonObject;
  readonly description: string;
  /** Cues are sought in English only, so their absence from other prose shows nothing. */
  readonly isEnglish: boolean;
  readonly hints: JsonObject;
  /** Its inputs at any depth, since some servers nest all options in one object. */
  readonly inputFields: readonly Keyed[];
  readonly outputFields: readonly string[];
  /** The other tools that its description names. */
  readonly mentions: ReadonlySet<string>;
}

/** What a server tells a model about itself. */
export interface Listing {
  readonly tools: readonly unknown[];
  readonly instructions?: string | undefined;
}

export interface Catalog {
  readonly tools: readonly Tool[];
  readonly names: ReadonlySet<string>;
  readonly instructions: string;
}

function labelOf(name: string, index: number): string {
  const isFit =
    name !== '' &&
    name.length <= LONGEST_NAME &&
    findHiddenText(name, { terminalEscapes: true }).length + findInstructions(name).length === 0;
  return isFit ? name : `tool ${index + 1}`;
}

/** Throws `LimitError` for a catalog or a tool that is past what can be reviewed. */
export function catalogOf({ tools, instructions = '' }: Listing): Catalog {
  if (countValues(tools) > MAX_VALUES)
    throw new LimitError(`The definitions hold over ${plural(MAX_VALUES, 'value')}, so no tool was reviewed.`);
  const definitions = tools.map(objectOf);
  const names = definitions.map(({ name }) => textOf(name));
  const known = new Set(names);
  const words = names.map((name) => wordsOf(name.slice(0, LONGEST_NAME)));
  const prefix = sharedPrefixLength(words);
  const catalog: Catalog = {
    names: known,
    instructions,
    tools: definitions.map((definition, index) => {
      const name = textOf(definition.name);
      const description = textOf(definition.description);
      return {
        index,
        name,
        label: labelOf(name, index),
        definition,
        description,
        isEnglish: isEnglish(description),
        hints: objectOf(definition.annotations),
        inputFields: propertyNames(definition.inputSchema).map((field) => ({ key: keyOf(field) })),
        outputFields: propertyNames(definition.outputSchema),
        mentions: new Set([...namesIn(description)].filter((word) => word !== name && known.has(word))),
        ...readName(words[index]?.slice(prefix) ?? [], description),
        ...inputsOf(definition.inputSchema),
      };
    }),
  };
  const inputCount = catalog.tools.reduce((sum, tool) => sum + tool.inputs.length + tool.undefinedInputs.length, 0);
  if (inputCount <= MAX_INPUTS_IN_ALL) return catalog;
  throw new LimitError(`The tools have over ${plural(MAX_INPUTS_IN_ALL, 'input')} in all, so none was reviewed.`);
}
