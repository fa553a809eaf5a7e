import { memoize } from '../../../core/collections.js';
import { baseName } from '../../../core/paths.js';
import { entriesAt, type ScalarNode, textAt } from '../../../syntax/document.js';
import { ACCESS_CHECKS } from '../data/actions.js';
import type { Job, Step } from '../model/definitions.js';
import { findGitHubScript } from '../model/scripts.js';
import { actionName } from '../model/uses.js';
import { Guard, type Guards, OPEN } from './taint.js';

/** Recognises the steps, scripts and remote workflows that ask who someone is, and the guards that they stand for. */

/** A step that asks who someone is. Its outputs stand for `guards`, and so does its success if it `stops` the job. */
interface AccessCheck {
  readonly guards: Guards;
  readonly stops: boolean;
}

const ASKS_PERMISSION =
  /getCollaboratorPermissionLevel|checkCollaborator|MembershipForUser|author_?association|\/(?:collaborators|members|memberships)\/[$'"{]/i;
const ASKS_REPOSITORY = /isCrossRepository|\brepo\??\.fork\b|head\??\.repo\??\.full_name ?[!=]=/;
const NAMES_OPENER = /(?:pull_request|issue|pr)\??\.(?:user|author_association)/i;
const NAMES_ACTOR = /\bactor\b|GITHUB_ACTOR|sender|(?:comment|review)\??\.(?:user|author_association)/;
const NAMES_A_LIST =
  /(?:white|allow)[-_]?list|(?:allowed|authori[sz]ed|trusted)[-_]?(?:users|actors|logins)|CODEOWNERS/i;
/** Everyone may read a public repository, so an action that asks for no more keeps nobody out. */
const ADMITS_READERS = /^(?:read|none)$/m;
const STOPS = /\bexit [1-9]|setFailed\(|\bthrow |process\.exit\([1-9]/;

const NAMED_AS_A_CHECK =
  /authori[sz]|permission|membership|collaborator|approv|trusted|(?:^|[^a-z])(?:gate|guard)(?![a-z])|check[-_]?(?:run|user|actor|author|access)(?![a-z])/i;

function whoseAccess(text: string): number {
  if (!NAMES_OPENER.test(text)) return Guard.trustedActor;
  return NAMES_ACTOR.test(text) ? Guard.trustedActor | Guard.trustedAuthor : Guard.trustedAuthor;
}

/** The action fails unless Dependabot opened the pull request (its src/dependabot/verified_commits.ts). */
const verifiesDependabot = (step: Step): boolean =>
  actionName(step) === 'dependabot/fetch-metadata' && (textAt(step.with, 'skip-verification') ?? 'false') === 'false';

/** An access check is recognised by what the step calls. Whether it uses the answer correctly is not checked. */
export const findAccessCheck = memoize((step: Step): AccessCheck | undefined => {
  const given = (map: Step['env']) =>
    entriesAt(map)
      .map(({ value }) => textAt(value) ?? '')
      .join('\n');
  if (verifiesDependabot(step)) return { guards: [Guard.trustedAuthor], stops: true };
  const known = ACCESS_CHECKS.get(actionName(step));
  if (known === 'stops' && ADMITS_READERS.test(given(step.with))) return undefined;
  if (known) return { guards: [whoseAccess(given(step.with))], stops: known === 'stops' };
  const script = findGitHubScript(step) ?? step.run;
  return script && findCheckInScript(script, step.env && given(step.env));
});

function findCheckInScript(script: ScalarNode, variables = ''): AccessCheck | undefined {
  const text = variables ? `${script.text}\n${variables}` : script.text;
  const asksWho = ASKS_PERMISSION.test(text) || (NAMES_ACTOR.test(text) && NAMES_A_LIST.test(text));
  const guard = (asksWho ? whoseAccess(text) : 0) | (ASKS_REPOSITORY.test(text) ? Guard.sameRepository : 0);
  return guard === 0 ? undefined : { guards: [guard], stops: STOPS.test(script.text) };
}

/** The guards that a run has passed once a script file has let it go on. */
export const findScriptGuards = memoize((script: ScalarNode): Guards => {
  const check = findCheckInScript(script);
  return check?.stops ? check.guards : OPEN;
});

/** The names of a remote workflow and its job can show an access check, also one that its steps are not seen to make. */
export function findRemoteCheck({ owner, uses }: Job): Guards {
  if (uses?.kind !== 'remote') return OPEN;
  return NAMED_AS_A_CHECK.test(`${owner} ${baseName(uses.name)}`) ? [Guard.unreadCheck] : OPEN;
}
