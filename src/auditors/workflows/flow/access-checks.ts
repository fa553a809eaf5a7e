import { baseName } from '../../../core/paths.js';
import { yamlEntries, yamlText } from '../../../syntax/yaml/tree.js';
import { ACCESS_CHECKS, GITHUB_SCRIPT } from '../data/actions.js';
import type { Job, Step } from '../model/definitions.js';
import { writtenInput } from '../model/inputs.js';
import { remembered } from '../model/remembered.js';
import { actionOf } from '../model/uses.js';
import { Guard, type Guards, OPEN } from './guards.js';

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
const STOPS = /\bexit [1-9]|setFailed\(|\bthrow |process\.exit\([1-9]/;

function whoseAccess(text: string): number {
  if (!NAMES_OPENER.test(text)) return Guard.trustedActor;
  return NAMES_ACTOR.test(text) ? Guard.trustedActor | Guard.trustedAuthor : Guard.trustedAuthor;
}

function findCheck(step: Step): AccessCheck | undefined {
  const given = (map: Step['env']) =>
    yamlEntries(map)
      .map(({ value }) => yamlText(value) ?? '')
      .join('\n');
  const known = ACCESS_CHECKS.get(actionOf(step));
  if (known) return { guards: [whoseAccess(given(step.with))], stops: known === 'stops' };
  const script = actionOf(step) === GITHUB_SCRIPT ? writtenInput(step, 'script') : step.run;
  if (!script) return undefined;
  const text = `${script.text}\n${given(step.env)}`;
  const asksWho = ASKS_PERMISSION.test(text) || (NAMES_ACTOR.test(text) && NAMES_A_LIST.test(text));
  const guard = (asksWho ? whoseAccess(text) : 0) | (ASKS_REPOSITORY.test(text) ? Guard.sameRepository : 0);
  return guard === 0 ? undefined : { guards: [guard], stops: STOPS.test(script.text) };
}

/** Known by what the step calls. Whether it uses the answer rightly is not checked. */
export const accessCheckOf = remembered(findCheck);

const NAMED_AS_A_CHECK =
  /authori[sz]|permission|membership|collaborator|approv|trusted|(?:^|[^a-z])(?:gate|guard)(?![a-z])|check[-_]?(?:run|user|actor|author|access)(?![a-z])/i;

/** What the success of a job that calls a workflow in another repository stands for. Only the names can be read. */
export function remoteCheckOf({ owner, uses }: Job): Guards {
  if (uses?.kind !== 'remote') return OPEN;
  return NAMED_AS_A_CHECK.test(`${owner} ${baseName(uses.name)}`) ? [Guard.unreadCheck] : OPEN;
}
