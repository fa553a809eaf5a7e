import fc from 'fast-check';

export const oneOf = (...choices) => fc.constantFrom(...choices);

/** A template literal whose slots are arbitraries. */
export const template = (fixed, ...slots) =>
  fc.tuple(...slots).map((texts) => fixed.reduce((text, next, at) => text + texts[at - 1] + next));

export const joined = (piece, separator = '', maxLength = 4) =>
  fc.array(piece, { minLength: 1, maxLength, size: 'max' }).map((texts) => texts.join(separator));

const ODD = [...'\n\r\t\0 \\"\'`$#{}[]():,é\u00a0\u2028\ufeff\ue000😀', '${{', '}}', '__proto__', 'constructor'];

/** Texts of `valid` after a few cuts, repeats and insertions, or none. */
export function mutated(valid, pieces = []) {
  const edit = fc.record({
    at: fc.nat(),
    length: fc.nat(12),
    repeats: fc.nat(2),
    text: fc.oneof(oneOf(''), oneOf(...ODD, ...pieces)),
  });
  const apply = (text, { at, length, repeats, text: inserted }) => {
    const start = at % (text.length + 1);
    const stretch = text.slice(start, start + length);
    return text.slice(0, start) + inserted + stretch.repeat(repeats) + text.slice(start + length);
  };
  return fc.tuple(valid, fc.array(edit, { maxLength: 3 })).map(([text, edits]) => edits.reduce(apply, text));
}

/** Those of `ranges` that are reversed, or reach outside a text of this length. */
export const outside = (ranges, length) =>
  ranges
    .filter(({ start, end }) => !(start >= 0 && start <= end && end <= length))
    .map(({ start, end }) => [start, end]);

const DEPTH = { maxDepth: 3, depthSize: 'medium' };

const FIELDS = `github.event.issue.title github.event.comment.body github.head_ref github.event github.actor
  github.event.pull_request.head.sha github.event.pull_request.head.repo.fork github.event.commits.*.message
  github.event['issue'].body github.event.workflow_run.id env env.A env.B inputs inputs.a matrix.a secrets secrets.A steps
  steps.a.outputs.a steps.b.outputs.a steps.*.outputs needs needs.a.outputs.a needs.b.result jobs.a.outputs.a`;

export const { expression } = fc.letrec((tie) => {
  const inner = tie('expression');
  return {
    expression: fc.oneof(
      DEPTH,
      { arbitrary: oneOf(...FIELDS.split(/\s+/)), weight: 5 },
      oneOf("''", "'a'", "'{0}{1}'", "'[1]'", "'dependabot[bot]'", "'}}'", '1', 'null', 'false', 'always()', 'f()'),
      template`${inner} ${oneOf('&&', '||', '==', '!=', '<')} ${inner}`,
      template`${oneOf('!', '', 'toJSON', 'fromJSON', 'join')}(${inner})${oneOf('', '.a', '.*', '[0]', '[env.A]')}`,
      template`${oneOf('format', 'contains', 'startsWith', 'endsWith', 'case')}(${joined(inner, ', ', 3)})`,
    ),
  };
});

export const hole = template`\${{ ${expression} }}`;

const PROGRAMS = `echo|echo -e|printf %s|printf -v A|cat|eval|bash|sh -c|python3 -c|node -e|sudo -u a|env|read A|cd|tee -a|jq -r|sed
  |tr -cd|grep -o|curl -o a|wget -qO-|base64 -d|git fetch|git checkout|git clone|gh pr checkout|gh pr view --json|gh api|unzip
  |gh run download|tar xf|npm publish|pip install|npx|docker run|claude -p|./a|f|exit|export|cmd /c|pwsh -Command|nc`;
const WORDS = `a - -- -s .title $A "$B" \${A:-b} \${A//[^a-z]/} $1 "$@" $((1+A)) 'a' $'\\n' a=$A "a<<E" ~/.ssh .env {a,b} FETCH_HEAD
  $GITHUB_EVENT_PATH http://example.com/a repos/a/b/pulls/1 "::set-output" --token=plum-harbor @-`;

export const { bash } = fc.letrec((tie) => {
  const inner = tie('bash');
  const plain = fc.oneof(
    oneOf(...WORDS.split(/\s+/)),
    template`${oneOf('', 'a=')}${hole}`,
    template`"${hole}"`,
    template`'${hole}'`,
  );
  const redirect = oneOf('', '', ' > a', ' < a', ' 2>&1', ' <<< $A', ' >> $GITHUB_OUTPUT', ' >> "$GITHUB_ENV"');
  const program = oneOf(...PROGRAMS.split(/\s*\|/));
  return {
    bash: fc.oneof(
      DEPTH,
      { arbitrary: template`${program} ${joined(plain, ' ', 3)}${redirect}`, weight: 6 },
      { arbitrary: template`${inner}${oneOf('\n', '; ', ' | ', ' && ', ' || ')}${inner}`, weight: 3 },
      template`${program} ${oneOf('$(', '<(', '$( ')}${inner})${redirect}`,
      template`${oneOf('A=', 'B+=', 'echo ')}${fc.oneof(plain, template`\`${inner}\``, template`"$(${inner})"`, template`(${plain})`)}`,
      template`${program} <<${oneOf('E', "'E'", '-E')}${redirect}\n${inner}\nE\n:`,
      template`if [[ ${plain} ${oneOf('=~', '==', '-eq')} ${plain} ]]; then ${inner}; else ${inner}; fi`,
      template`${oneOf('for A in a $B', 'while read A', 'for ((;;))')}; do ${inner}; done${redirect}`,
      template`case ${plain} in a|b) ${inner};; *) exit;; esac`,
      template`${oneOf('', 'f() ', 'coproc ')}{ ${inner}; }${redirect}`,
    ),
  };
});

const fragmentsWithExpressions = (pieces) =>
  joined(fc.oneof({ arbitrary: oneOf(...pieces.split('¦')), weight: 6 }, hole), '', 14);

export const powerShell = fragmentsWithExpressions(
  'echo ¦iex ¦$a = ¦$env:A¦${env:B}¦ | ¦ >> $env:GITHUB_ENV¦Out-File -Append ¦irm http://example.com¦"¦\'¦@"\n¦\n"@¦@\'\n¦\n\'@¦$(¦@{¦(¦)¦{¦}¦`¦`\n¦<#¦#>¦\n¦ ¦;¦&&¦& ¦2>&1¦a',
);

const javaScriptSoup = fragmentsWithExpressions(
  'const a = ¦a¦context.payload.issue¦.title¦process.env.A¦core.setOutput("a", ¦eval(¦JSON.parse(¦.map(a => ¦await github.rest.pulls.get(¦fs.appendFileSync(process.env.GITHUB_ENV, ¦return ¦function ¦(¦)¦)¦[¦]¦{¦}¦`¦${¦"¦\'¦\\¦/a/g¦//¦/*¦ + ¦ ? ¦:¦,¦;¦\n',
);

/** One of the forms, with `E` and `S` replaced by expressions and statements. */
const fill = (forms, tie) =>
  fc.oneof(
    ...forms.split('¦').map((form) => {
      const parts = form.split(/\b([ES])\b/).map((part, index) => (index % 2 ? tie(part) : fc.constant(part)));
      return fc.tuple(...parts).map((pieces) => pieces.join(''));
    }),
  );

const { S: statement } = fc.letrec((tie) => ({
  E: fc.oneof(
    { maxDepth: 4, depthIdentifier: 'script' },
    oneOf('a', 'b', '"a"', '/a/', 'context.payload.issue', 'process.env.A', '"${{ github.head_ref }}"'),
    fill(
      'E.title¦E[E]¦E(E)¦[E, ...E]¦({ a: E, ...E })¦(E + E)¦(E || E)¦(E ? E : E)¦(a = E)¦(a.b += E)¦([a, { b = E }] = E)¦((a) => { S })¦E.map(E)¦E.push(E)¦JSON.stringify(E)¦eval(E)¦core.setOutput("a", E)',
      tie,
    ),
  ),
  S: fc.oneof(
    { maxDepth: 4, depthIdentifier: 'script' },
    fill('E;¦return E;¦throw E;', tie),
    fill(
      'S S¦if (E) { S } else { S }¦for (b of E) { S break }¦try { S } catch (a) { S }¦{ function b(a) { S } b(E); }',
      tie,
    ),
  ),
}));

/** The fragmentsWithExpressions seldom parses, so most scripts are well formed. */
export const javaScript = fc.oneof(javaScriptSoup, { arbitrary: joined(statement), weight: 3 });
