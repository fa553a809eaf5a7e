import { createHash } from 'node:crypto';
import type { Suggestion } from '../core/fix.js';
import { plural } from '../core/wording.js';
import type { Client } from './client.js';
import { MAX_COMMENT_BYTES, type PullRequestAddress } from './comment.js';

const MAX_PER_RUN = 20;

const markerOf = ({ key }: Suggestion): string =>
  `<!-- ci-guard suggestion ${createHash('sha256').update(key).digest('hex').slice(0, 16)} -->`;

/** The head's lines in each hunk of a patch. */
function hunksOf(patch: string): { first: number; lines: string[] }[] {
  return patch.split(/^(?=@@ )/m).map((hunk) => {
    const [header = '', ...body] = hunk.split('\n');
    const lines = body.filter((line) => /^[ +]/.test(line)).map((line) => line.slice(1).replace(/^\ufeff|\r$/g, ''));
    return { first: Number(/ \+(\d+)/.exec(header)?.[1]), lines };
  });
}

/**
 * Where the suggestion's lines stand in the head, if one hunk holds them all: GitHub refuses the whole review for a
 * comment outside the diff. They are found by their text, since the audited test merge may number them differently.
 */
function lineInHead({ lines, line }: Suggestion, patch: string): number | undefined {
  const starts = hunksOf(patch).flatMap(({ first, lines: shown }) =>
    shown.flatMap((_, at) => (lines.every((text, offset) => shown[at + offset] === text) ? first + at : [])),
  );
  return starts.includes(line) ? line : starts.length === 1 ? starts[0] : undefined;
}

/** Posts, as one review, those suggestions that lie in the diff and have not been posted before. */
export async function postSuggestions(
  client: Client,
  address: PullRequestAddress,
  head: string,
  suggestions: readonly Suggestion[],
): Promise<void> {
  if (suggestions.length === 0) return;
  const pull = { owner: address.owner, repo: address.repo, pull_number: address.number };
  const files = await client.paginate(client.rest.pulls.listFiles, { ...pull, per_page: 100 });
  const posted = await client.paginate(client.rest.pulls.listReviewComments, { ...pull, per_page: 100 });
  const patches = new Map(files.map(({ filename, patch = '' }) => [filename, patch]));
  const comments = suggestions
    .filter((one) => one.body.length <= MAX_COMMENT_BYTES && !posted.some(({ body }) => body.includes(markerOf(one))))
    .flatMap((suggestion) => {
      const { path, lines, body } = suggestion;
      const first = lineInHead(suggestion, patches.get(path) ?? '');
      if (first === undefined) return [];
      const range = lines.length > 1 && { start_line: first, start_side: 'RIGHT' };
      return {
        path,
        ...range,
        line: first + lines.length - 1,
        side: 'RIGHT',
        body: `${markerOf(suggestion)}\n${body}`,
      };
    })
    .slice(0, MAX_PER_RUN);
  if (comments.length === 0) return;
  const body = `ci-guard has ${plural(comments.length, 'fix', 'fixes')} to suggest.`;
  await client.rest.pulls.createReview({ ...pull, commit_id: head, event: 'COMMENT', body, comments });
}
