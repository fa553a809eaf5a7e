/** Definitions that were read from another repository. A report cannot point at them, so their places move to the call. */
import type { Hit, RelatedPlace } from '../../../core/rule.js';
import { type Place, SourceFile } from '../../../core/source-file.js';
import { quotable } from '../../../core/wording.js';
import type { JobOrStep } from './definitions.js';
import type { RemoteUses } from './uses.js';

/** The job or step of this repository that leads to a remote file, directly or through other remote files. */
export type RemoteCaller = JobOrStep & { readonly uses: RemoteUses };

/** A file at one commit of another repository. */
export interface RemoteContent {
  readonly repository: string;
  readonly commit: string;
  readonly path: string;
  readonly text: string;
}

const SHORT_COMMIT = 12;

/** Each call has a copy of its own, so that a place in it tells which call it was reached by. */
export class RemoteFile extends SourceFile {
  readonly content: RemoteContent;
  readonly caller: RemoteCaller;
  /** 1 for a file that this repository calls itself. */
  readonly depth: number;

  constructor(content: RemoteContent, caller: RemoteCaller, depth: number) {
    super(`${content.repository}/${content.path}`, content.text);
    this.content = content;
    this.caller = caller;
    this.depth = depth;
  }
}

export function findRemoteFile(at: Place): RemoteFile | undefined {
  return 'source' in at && at.source instanceof RemoteFile ? at.source : undefined;
}

/** "acme/tool/action.yml@0123456789ab, line 7". Undefined for a place in this repository. */
export function describeRemotePlace(at: Place): string | undefined {
  const file = findRemoteFile(at);
  if (!file || !('source' in at)) return undefined;
  return `${quotable(file.path)}@${file.content.commit.slice(0, SHORT_COMMIT)}, line ${file.position(at.start).line}`;
}

/** Of several places in a row behind one call, the last stands for all. Those behind the call at `at` are left out. */
function moveRelated(related: readonly RelatedPlace[], at: Place): RelatedPlace[] {
  const calls = related.map((place) => findRemoteFile(place.at)?.caller.uses.at);
  return related.flatMap((place, index) => {
    const call = calls[index];
    if (!call) return place;
    if (call === at || call === calls[index + 1]) return [];
    return { at: call, label: `${place.label} (${describeRemotePlace(place.at) ?? ''})` };
  });
}

/** The hit with each remote place replaced by its call, and named in the message instead. */
export function moveToCalls(hit: Hit): Hit {
  const { related = [] } = hit;
  const caller = findRemoteFile(hit.at)?.caller;
  const place = describeRemotePlace(caller ? hit.at : (related.findLast(({ at }) => findRemoteFile(at)) ?? hit).at);
  if (!place) return hit;
  const at = caller?.uses.at ?? hit.at;
  const moved = moveRelated(related, at);
  const path = { related: moved, flow: hit.flow && moved.length > 0 };
  if (!caller) return { ...hit, ...path, message: `${hit.message} Part of this happens in ${place}.` };
  return {
    ...hit,
    ...path,
    at,
    message: `${hit.message} This happens in ${place}.`,
    suggestion:
      'Keep the pull request’s code and an outsider’s text away from this call, or use a version of what it calls that handles them safely.',
    // The remote job's id is left out, since a new version may rename the job and keep the flaw.
    identity: [caller.owner, caller.uses.name, ...hit.identity.slice(1)],
    fix: undefined,
  };
}
