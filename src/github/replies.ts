import * as z from 'zod';
import type { LiveAdvisory } from '../core/github-facts.js';

/** The parts of GitHub's replies that the online rules rely on. */

const objectId = z.string().regex(/^(?:[\da-f]{40}|[\da-f]{64})$/);
const withId = z.object({ sha: objectId });

export const REPOSITORY = z.object({
  owner: z.object({ login: z.string(), type: z.string().optional() }),
  archived: z.boolean().optional(),
  private: z.boolean().optional(),
  default_branch: z.string(),
});

export const ACCOUNT = z.object({ is_verified: z.boolean().optional() });

export const REFS = z.array(z.object({ name: z.string(), commit: withId }));

export const COMMIT = z.union([z.string().trim().pipe(objectId), withId.transform(({ sha }) => sha)]);

export const COMMITS = z.array(withId);

export const ANNOTATED_TAG = z.object({ object: z.object({ type: z.string(), sha: objectId }) });

export const COMPARISON = z.object({ status: z.enum(['ahead', 'behind', 'diverged', 'identical']) });

export const FILE = z.object({ encoding: z.literal('base64'), content: z.string() });

export const ADVISORIES = z.array(
  z.object({
    ghsa_id: z.string(),
    summary: z.string(),
    withdrawn_at: z.string().nullish(),
    vulnerabilities: z
      .array(
        z.object({
          package: z.object({ ecosystem: z.string(), name: z.string().nullish() }).nullish(),
          vulnerable_version_range: z.string().nullish(),
          first_patched_version: z.string().nullish(),
        }),
      )
      .nullish(),
  }),
);

export type Advisories = z.infer<typeof ADVISORIES>;

/** One for each range of versions, less what was withdrawn. */
export function advisoriesIn(reply: Advisories): LiveAdvisory[] {
  return reply.flatMap(({ ghsa_id: id, summary, withdrawn_at: withdrawn, vulnerabilities }) =>
    (vulnerabilities ?? []).flatMap(({ package: of, vulnerable_version_range: range, first_patched_version: fixed }) =>
      !withdrawn && of?.ecosystem === 'actions' && of.name && range
        ? { id, action: of.name.toLowerCase(), summary, range, fixed: fixed ?? undefined }
        : [],
    ),
  );
}
