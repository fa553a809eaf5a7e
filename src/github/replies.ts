// The parts of GitHub's replies that ci-guard relies on.

import * as z from 'zod';

const objectId = z.string().regex(/^(?:[\da-f]{40}|[\da-f]{64})$/);
const withId = z.object({ sha: objectId });

export const repository = z.object({
  owner: z.object({ login: z.string(), type: z.string().optional() }),
  archived: z.boolean().optional(),
  private: z.boolean().optional(),
  default_branch: z.string(),
});

export const account = z.object({ is_verified: z.boolean().optional() });

export const refs = z.array(z.object({ name: z.string(), commit: withId }));

export const commit = z.union([z.string().trim().pipe(objectId), withId.transform(({ sha }) => sha)]);

export const commits = z.array(withId);

export const annotatedTag = z.object({ object: z.object({ type: z.string(), sha: objectId }) });

export const comparison = z.object({ status: z.enum(['ahead', 'behind', 'diverged', 'identical']) });

export const file = z.object({ encoding: z.literal('base64'), content: z.string() });

export const environment = z.object({
  name: z.string(),
  protection_rules: z.array(z.object({ type: z.string(), reviewers: z.array(z.unknown()).optional() })).optional(),
});

export const environments = z.object({
  total_count: z.number(),
  environments: z.array(z.object({ name: z.string() })),
});

export const advisories = z.array(
  z.object({
    ghsa_id: z.string(),
    cve_id: z.string().nullish(),
    type: z.string().nullish(),
    severity: z.string().nullish(),
    summary: z.string().nullish(),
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
