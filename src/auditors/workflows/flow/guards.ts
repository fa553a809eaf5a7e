export const Guard = {
  /** The head branch is in this repository, so its author can write to it. */
  sameRepository: 1,
  /** Whoever opened the issue or pull request is a member, or is named. */
  trustedAuthor: 2,
  /** So is whoever caused this event. */
  trustedActor: 4,
  /** A label is present. It stays through later pushes and edits. */
  label: 8,
  /** This very event is a triager's doing. */
  triaged: 16,
  environment: 32,
  merged: 64,
  /** No protection, since an outsider can make a bot the actor. It is tracked so that it can be reported. */
  botActor: 128,
  /** The head branch has a name that the workflow spells out. That vouches for the name alone: a fork can take it. */
  namedBranch: 256,
  /** The triggering run was not one of `pull_request`. A fork can start runs by other events too. */
  otherEvent: 512,
  /** A workflow in another repository has passed, and its name says that it checks who is asking. */
  unreadCheck: 1024,
} as const;

/** The ways to get somewhere. Each is the set of guards, as bits, that must all be passed on that way. */
export type Guards = readonly number[];

export const OPEN: Guards = [0];
export const NEVER: Guards = [];

/** Drops each way that is only a harder form of another, which keeps the list short. */
function easiest(ways: readonly number[]): Guards {
  const distinct = [...new Set(ways)];
  const isEasier = (other: number, way: number) =>
    other !== way && (other & way) === other && ((other ^ way) & Guard.botActor) === 0;
  return distinct.filter((way) => !distinct.some((other) => isEasier(other, way)));
}

export function both(a: Guards, b: Guards): Guards {
  if (a === OPEN || a === b) return b;
  return b === OPEN ? a : easiest(a.flatMap((first) => b.map((second) => first | second)));
}

export function either(a: Guards, b: Guards): Guards {
  if (a.length === 0 || a === b) return b;
  return b.length === 0 ? a : easiest([...a, ...b]);
}
