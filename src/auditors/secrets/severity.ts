import type { Severity } from '../../core/severity.js';
import type { Classification, ValueClass } from '../../knowledge/credentials/classes.js';
import type { PlaceKind, PlaceRole, Role } from '../../knowledge/roles/index.js';
import type { Use } from './use.js';

/** All that can be seen for or against one credential. */
export interface Evidence {
  readonly value: Classification;
  /** It has a provider's format. */
  readonly isMarked: boolean;
  readonly isPrivateKey: boolean;
  readonly place: PlaceRole;
  readonly use?: Use | undefined;
}

/** `used` is an error if the code uses the value, and a warning if not. `marked` warns of a provider's format only. */
type Cell = Severity | 'used' | 'marked';

// prettier-ignore
const TABLE: Readonly<Record<ValueClass, Readonly<Record<Role, Cell>>>> = {
  issued:    { deployment: 'error', server: 'error', client: 'error', data: 'error',  sample: 'error', test: 'error',  copied: 'error' },
  reaching:  { deployment: 'error', server: 'error', client: 'error', data: 'error',  sample: 'warn',  test: 'warn',   copied: 'warn' },
  secret:    { deployment: 'error', server: 'error', client: 'error', data: 'warn',   sample: 'info',  test: 'marked', copied: 'marked' },
  ambiguous: { deployment: 'error', server: 'used',  client: 'used',  data: 'marked', sample: 'info',  test: 'marked', copied: 'marked' },
  harmless:  { deployment: 'info',  server: 'info',  client: 'info',  data: 'info',   sample: 'info',  test: 'info',   copied: 'info' },
};

const cellOf = ({ value, place }: Evidence): Cell => TABLE[value.class][place.role];

/** Whether finding a use of the value would make it an error. */
export const awaitsUse = (evidence: Evidence): boolean =>
  cellOf(evidence) === 'used' && !evidence.use && !evidence.value.doubt;

export function severityOf(evidence: Evidence): Severity {
  const { value, place, use, isMarked, isPrivateKey } = evidence;
  const cell = cellOf(evidence);
  // Nobody needs a whole key to show the form of a setting.
  if (isPrivateKey && value.class === 'secret' && place.kind === 'env-template') return 'warn';
  // Settings for development may well call a real service, with a real key.
  const mayBeReal = isMarked || (place.kind === 'development' && !value.isSelfMade);
  if (cell === 'marked') return mayBeReal && !value.doubt ? 'warn' : 'info';
  if (cell === 'used') return use && !value.doubt ? 'error' : 'warn';
  return cell === 'error' && value.doubt ? 'warn' : cell;
}

/** Made-up addresses and paths are the rule in these places. */
const HOLDS_SAMPLE_DATA: ReadonlySet<PlaceKind> = new Set(['copied', 'fixture', 'test', 'env-template']);

export function severityOfPersonalData({ kind }: PlaceRole): Severity {
  return HOLDS_SAMPLE_DATA.has(kind) ? 'info' : 'error';
}
