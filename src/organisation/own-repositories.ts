// Lets a repository's audit read the reusable workflows and actions that it calls in the organisation's other
// repositories. They come from the API, so it does not matter which shard audits those.

import type { Page, Ref, RefKind, RemoteRepository } from '../core/github-facts.js';
import { compareText } from '../core/location.js';
import type { Lookup } from '../core/organisation-report.js';
import { RestFacts } from '../github/facts.js';

/** What a shard's audits have in common. */
export interface OrganisationAccess {
  readonly organisation: string;
  readonly token: string;
  /** GitHub's answers so far, by question. Most repositories call the same few workflows. */
  readonly answers: Map<string, unknown>;
}

/** For one audit. It asks about no other owner's repositories, and notes what the result then depends on. */
export class OwnRepositories extends RestFacts {
  readonly followsOnly = true;
  readonly #access: OrganisationAccess;
  readonly #lookups = new Map<string, Lookup>();

  constructor(access: OrganisationAccess) {
    super({ token: access.token });
    this.#access = access;
  }

  /** What a commit holds never changes, so these are only the questions about names. */
  get lookups(): Lookup[] {
    return [...this.#lookups].sort(([a], [b]) => compareText(a, b)).map(([, lookup]) => lookup);
  }

  /** Whether GitHub answers as it did before. */
  async confirms({ repository, ref, answer }: Lookup): Promise<boolean> {
    if (!this.#isOwn(repository)) return false;
    if (ref) return (await this.commitOf(repository, ref.kind, ref.name)) === answer;
    const home = await this.repository(repository);
    return (home && home.owner) === answer;
  }

  override async repository(repository: string): Promise<RemoteRepository | null | undefined> {
    if (!this.#isOwn(repository)) return undefined;
    const home = await this.#ask([repository], () => super.repository(repository));
    if (home !== undefined) this.#lookups.set(repository, { repository, answer: home && home.owner });
    return home;
  }

  override async commitOf(repository: string, kind: RefKind, name: string): Promise<string | null | undefined> {
    const question = [repository, kind, name];
    const answer = await this.#ask(question, () => super.commitOf(repository, kind, name));
    if (answer !== undefined) this.#lookups.set(question.join(' '), { repository, ref: { kind, name }, answer });
    return answer;
  }

  override peel(repository: string, id: string): Promise<string | undefined> {
    return this.#ask([repository, 'peel', id], () => super.peel(repository, id));
  }

  override file(repository: string, commit: string, path: string): Promise<string | null | undefined> {
    return this.#ask([repository, 'file', commit, path], () => super.file(repository, commit, path));
  }

  /** With no list, a tag is asked for by name, so that a new release does not count as a change to every caller. */
  override refs(): Promise<Page<Ref> | undefined> {
    return Promise.resolve(undefined);
  }

  /** A token that reads contents cannot see environments, so they stay unknown, as in an offline scan. */
  override environment(): Promise<undefined> {
    return Promise.resolve(undefined);
  }

  #isOwn(repository: string): boolean {
    return repository.toLowerCase().startsWith(`${this.#access.organisation.toLowerCase()}/`);
  }

  /** A question that got no answer is asked again for the next repository. */
  async #ask<Answer>(question: readonly string[], ask: () => Promise<Answer | undefined>): Promise<Answer | undefined> {
    const { answers } = this.#access;
    const key = JSON.stringify(question);
    if (answers.get(key) === undefined) answers.set(key, await ask());
    return answers.get(key) as Answer | undefined;
  }
}
