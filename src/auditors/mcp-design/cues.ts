import type { Tool } from './catalog.js';
import type { Keyed } from './schema.js';

const LIMIT_INPUT =
  /^(?:top|top_[kn]|first|last|take|count|size|k|n|(?:num|n)_\w+|per_page|page_size|pagesize|max\w*)$|(?:^|_)limit$/;
/** `max_price` filters by a value, and bounds nothing. */
const FILTER_BY_VALUE = /^max_(?:price|amount|age|date|value|cost|distance|score|rating)$/;
const CURSOR_INPUT =
  /^(?:page|page_number|page_num|offset|after|skip|start_at|starting_after|pagination)$|(?:^|_)(?:cursor|(?:page|next|continuation)_token)$/;
const RETRY_KEY_INPUT =
  /idempoten|^(?:dedupe?|deduplication|retry|client_request|request)_(?:key|id|token|uuid)$|^(?:client_token|nonce)$/;
const DRY_RUN_INPUT = /(?:^|_)(?:dry_?run|preview|validate_only)$/;
const CONFIRM_INPUT = /(?:^|_)(?:confirm|approv|preview_)/;

const NUMBER = String.raw`(?:\d[\d,]{0,8}|one|two|three|five|ten|twenty|fifty|a hundred)`;
const STATED_CAP = new RegExp(
  String.raw`\b(?:at most|up to|no more than|max(?:imum)?(?: of)?|capped at|limited to|limit of|first|top|latest|newest|last)[ :=]{1,3}(?:the )?${NUMBER}\b(?! (?:days?|hours?|minutes?|weeks?|months?|years?)\b)|\b${NUMBER} (?:most recent|newest|latest)\b`,
  'i',
);

export const isLimitInput = ({ key }: Keyed): boolean => LIMIT_INPUT.test(key) && !FILTER_BY_VALUE.test(key);
export const isPagingInput = (input: Keyed): boolean => isLimitInput(input) || CURSOR_INPUT.test(input.key);
export const isRetryKeyInput = ({ key }: Keyed): boolean => RETRY_KEY_INPUT.test(key);
export const isDryRunInput = ({ key }: Keyed): boolean => DRY_RUN_INPUT.test(key);
export const isConfirmInput = ({ key }: Keyed): boolean => CONFIRM_INPUT.test(key);

export const isList = ({ verb }: Tool): boolean => verb?.effect === 'list';

export const statesCap = ({ description }: Tool): boolean => STATED_CAP.test(description);

/** Whether the definition promises that one call cannot return everything. */
export const isCapped = (tool: Tool): boolean => tool.inputFields.some(isPagingInput) || statesCap(tool);
