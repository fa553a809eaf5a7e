import { describe, expect, test } from '@jest/globals';
import { scanInMemory } from '../../../support/rule-tester.js';
import { githubScript, run, steps } from '../support.js';

const GIVEN = 'env: { TITLE: "${{ github.event.issue.title }}" }';

/** The findings that matter, once a later step has pasted the script's output `x` into a shell script. */
async function audit(script, on = 'issue_comment') {
  const files = steps(on, githubScript(script.trimStart(), 'id: s', GIVEN), run('echo ${{ steps.s.outputs.x }}'));
  const { findings } = await scanInMemory(files, { auditors: ['workflows'] });
  return findings.filter(({ ruleId }) => ruleId === 'workflow/script-injection' || ruleId.startsWith('scan/'));
}

const TAINTED = {
  'an argument of a function': `
    function publish(name, value) { core.setOutput(name, value); }
    publish('x', context.payload.comment.body);`,
  'the result of a function that is declared later': `
    core.setOutput('x', command());
    function command() { return context.payload.comment.body.split(' ')[1]; }`,
  'an arrow that picks a field': `
    const titleOf = (item) => item.title;
    core.setOutput('x', titleOf(context.payload.issue));`,
  'a closure': `
    const prefixer = (prefix) => (text) => prefix + text;
    const tag = prefixer(process.env.TITLE);
    core.setOutput('x', tag('-rc'));`,
  'a variable that a callback fills': `
    const { data } = await github.rest.issues.listComments(context.issue);
    let last = '';
    data.forEach(function (comment) { last = comment.body; });
    core.setOutput('x', last);`,
  'a promise': `
    await github.rest.pulls.get({ pull_number: 1 }).then(({ data }) => core.setOutput('x', data.head.ref));`,
  'a field that is assigned': `
    const result = { ok: true };
    result.branch = context.payload.comment.body.trim();
    core.setOutput('x', result.branch);`,
  'a field that is assigned through another name': `
    const state = {};
    const fill = (target) => { target.text = context.payload.issue.body; };
    fill(state);
    core.setOutput('x', state.text);`,
  'a logical assignment': `
    let version = core.getInput('version');
    version ||= context.payload.comment.body;
    core.setOutput('x', version);`,
  'a destructuring assignment': `
    let verb, target;
    [verb, target] = context.payload.comment.body.split(/\\s+/);
    core.setOutput('x', target);`,
  'a default in a pattern': `
    const { name = context.payload.issue.title } = {};
    core.setOutput('x', name);`,
  'the rest of a list': `
    const [, ...words] = context.payload.comment.body.split(' ');
    core.setOutput('x', words.join(' '));`,
  'a variable that an inner block shadows': `
    const text = context.payload.issue.title;
    if (context.payload.issue.locked) { const text = 'locked'; core.info(text); }
    core.setOutput('x', text);`,
  'the second round of a loop': `
    let previous = '', current = '';
    for (let i = 0; i < 3; i++) { previous = current; current = context.payload.comment.body; }
    core.setOutput('x', previous);`,
  'a catch block': `
    let config;
    try { config = JSON.parse('{}'); } catch { config = { name: process.env.TITLE }; }
    core.setOutput('x', config.name);`,
  'a recursive function': `
    function last(words) { return words.length > 1 ? last(words.slice(1)) : words[0]; }
    core.setOutput('x', last(context.payload.comment.body.split(' ')));`,
  'a case of a switch': `
    let target = 'main';
    switch (context.eventName) {
      case 'issue_comment': target = context.payload.comment.body; break;
      default: target = 'next';
    }
    core.setOutput('x', target);`,
  'a function taken from a module': `
    const { execSync: sh } = require('node:child_process');
    sh(\`git checkout \${context.payload.comment.body}\`);
    core.setOutput('x', 'done');`,
};

const CLEAN = {
  'a function that ignores its argument': `
    function kind(text) { return text.startsWith('/deploy') ? 'deploy' : 'other'; }
    core.setOutput('x', kind(context.payload.comment.body));`,
  'a function that sanitises': `
    const slug = (text) => text.toLowerCase().replace(/[^a-z0-9]+/g, '-');
    core.setOutput('x', slug(context.payload.issue.title));`,
  'the clean call of a function that is called twice': `
    const trim = (text) => text.trim();
    core.info(trim(context.payload.issue.title));
    core.setOutput('x', trim(' main '));`,
  'a parameter that shadows a tainted variable': `
    const body = context.payload.comment.body;
    function publish(body) { core.setOutput('x', body); }
    publish('done');`,
  'a variable that is tainted only in an inner block': `
    const label = 'triage';
    { const label = context.payload.issue.title; core.info(label); }
    core.setOutput('x', label);`,
  'a variable that is overwritten': `
    let id = context.payload.comment.body;
    id = parseInt(id, 10);
    core.setOutput('x', id);`,
  'a variable that both branches overwrite': `
    let mode = context.payload.comment.body;
    if (mode.includes('fast')) { mode = 'fast'; } else { mode = 'full'; }
    core.setOutput('x', mode);`,
  'the clean field of an object': `
    const info = { title: context.payload.issue.title };
    info.number = context.payload.issue.number;
    core.setOutput('x', info.number);`,
  'a field that is overwritten': `
    const info = { name: context.payload.issue.title };
    info.name = 'issue';
    core.setOutput('x', info.name);`,
  'the clean element of a pair': `
    const [number, title] = [context.payload.issue.number, context.payload.issue.title];
    core.setOutput('x', number);`,
  'the rest of an object': `
    const { title, ...others } = { title: context.payload.issue.title, id: 7 };
    core.setOutput('x', JSON.stringify(others));`,
  'numbers mapped from a reply': `
    const { data } = await github.rest.pulls.list(context.repo);
    core.setOutput('x', data.filter((pr) => pr.title.includes('wip')).map((pr) => pr.number).join(','));`,
  'a count': `
    let count = 0;
    for (const line of context.payload.issue.body.split('\\n')) { if (line) count++; count += line.length; }
    core.setOutput('x', count);`,
  'a look-up in a table of constants': `
    const targets = { '/test': 'test', '/lint': 'lint' };
    core.setOutput('x', targets[context.payload.comment.body] ?? 'none');`,
  'a branch that has returned': `
    let note = 'ok';
    if (context.payload.issue.locked) { note = context.payload.issue.title; core.info(note); return; }
    core.setOutput('x', note);`,
  'text that passed an anchored test': `
    const version = context.payload.comment.body.slice(9);
    if (!/^\\d+\\.\\d+\\.\\d+$/.test(version)) throw new Error('Not a version');
    core.setOutput('x', version);`,
  'text that is on an allowlist': `
    const stage = context.payload.comment.body.split(' ')[1];
    if (['dev', 'prod'].includes(stage)) core.setOutput('x', stage);`,
  'a regular expression that is run on the text': `
    const pattern = /#(\\d+)/;
    const match = pattern.exec(context.payload.issue.body);
    core.setOutput('x', match ? match[1] : '');`,
};

describe('taint in actions/github-script', () => {
  test.each(Object.entries(TAINTED))('follows %s', async (_, script) => {
    expect(await audit(script)).toMatchObject([{ ruleId: 'workflow/script-injection', severity: 'error' }]);
  });

  test.each(Object.entries(CLEAN))('accepts %s', async (_, script) => {
    expect(await audit(script)).toEqual([]);
  });
});

/** Each script leaves its result in `x`. `t` is an outsider's text. */
const withText = (code) => `const t = process.env.TITLE; let x = '';\n${code}\ncore.setOutput('x', x)`;

describe('the rest of the language', () => {
  test.each([
    'x += t',
    'x &&= t',
    'x ??= t',
    'const o = { a: { b: "" } }; o.a.b += t; x = o.a.b',
    'const o = JSON.parse("{}"); o.a.b = t; x = o.a.b',
    'const o = {}; o[t] = 1; for (const key in o) x = key',
    'const o = { a: t }; o.self = o; x = JSON.stringify(o)',
    'const o = { get a() { return t } }; x = o.a',
    '({ a: x } = { ...{ a: t } })',
    'const { number, ...rest } = context.payload.issue; x = rest.title',
    'x = Object.assign({}, { a: t }).a',
    'x = Object.fromEntries(Object.entries({ a: t })).a',
    'x = Object.keys({ [t]: 1 })[0] + Object.values({}).join()',
    'const list = make(); list.push(t); x = list.pop()',
    'const list = ["a", t]; list.shift(); x = list[0]',
    'x = [[t]].flat().concat("a").sort().find(Boolean)',
    'x = Array.from(new Set([t]), (item) => item).map(String)[0]',
    'x = new Map().set("a", t).get("a")',
    'x = ["a"].reduce((all, item) => all + item + t, "")',
    'x = ((...all) => all[1])(...["a", t])',
    'function f() { return arguments[0] } x = f(t)',
    'function* f() { yield t } for (x of f());',
    'class A { constructor(a) { this.a = a } } class B extends A { constructor(a) { super(a) } b() { return this.a } } x = new B(t).b()',
    'x = await new Promise((resolve) => setTimeout(() => resolve(t))).catch(() => "")',
    'for (const pr of await github.paginate(github.rest.pulls.list, {})) x = pr.title',
    'x = (await github.paginate(github.rest.pulls.list, {}, ({ data }) => data))[0].title',
    'for await (const { data } of github.paginate.iterator(github.rest.pulls.list)) x = data[0].body',
    'outer: while (a) { do { x = t; break outer } while (b); x = "" }',
    'for (const a of b) { x = t; if (a) continue; x = "" }',
    'let a, b; while (c) { x = b; b = a; a = t }',
    'switch (a) { case 1: x = t; case 2: b(); break; default: x = "" }',
    'try { x = t; risky(); x = "" } catch {}',
    'try { throw new Error(t) } catch (error) { x = error.message }',
    'try { a() } finally { x = t }',
    '{ var v = t } x = v',
    'if (a) implicit = []; implicit.push(t); x = implicit[0]',
    'x = tag`a${t}`',
    'x = t.replace(/[^a-z]/g, t)',
    'if (/^\\d+$/m.test(t)) x = t',
    'if (/^\\d+$/.test(t) || a) x = t',
    'if (!/^\\d+$/.test(t)) core.warning("odd"); x = t',
    'if (context.payload.issue.body.split(" ").filter(Boolean).includes(t)) x = t',
    'let v = t; if (/^a$/.test(v) && (v = t)) x = v',
    'x = context.payload?.issue?.title',
    'x = new (class { a() { return t } })().a()',
    'class A { static { x = t } }',
    'x = (function f(n) { return n ? f(0) && t : t })(1)',
    'for (x = t; a; ) b()',
    'x = (await Promise.all([a(), t]))[1]',
    'x = [1].flatMap(() => [t])[0]',
    'const list = ["a"]; list.unshift(t); x = list[0]',
    'const a = {}, b = {}; a.k = t; (c ? a : b).k = ""; x = a.k',
    'x = JSON.parse(JSON.stringify({ ...context.payload.issue, id: 1 })).title',
    '(await import("node:child_process")).exec(t)',
    'new Function("a", t)',
    'fs.writeFileSync("note", t); x = fs.readFileSync("note")',
    'fs.readFile(process.env.GITHUB_EVENT_PATH, (error, text) => { x = JSON.parse(text).issue.title })',
    'fs.appendFileSync(process.env.GITHUB_OUTPUT, `x=${t}\\n`)',
    'register({ run() { core.setOutput("x", t) } })',
  ])('follows %s', async (code) => {
    expect(await audit(withText(code))).toMatchObject([{ ruleId: 'workflow/script-injection', severity: 'error' }]);
  });

  test('follows a sum of more terms than operations may nest', async () => {
    expect(await audit(withText(`x = ${'"a" + '.repeat(1000)}t`))).toMatchObject([{ severity: 'error' }]);
  });

  test.each([
    'x = t; x++',
    'x = t; x -= 1',
    'x = t && "yes"',
    'x = (t, "a")',
    'const o = { a: t }; delete o.a; x = o.a',
    'x = ((a, ...rest) => rest[0])(t, "a")',
    'x = new Set([t]).size',
    'x = [t].map(Number)[0]',
    'x = t; switch (a) { case 1: x = "a"; break; default: x = "b" }',
    'switch (t) { case "a": case "b": x = t }',
    'if (t === "a" || !a) x = "a"; else if (t.match(/^v\\d+$/) && a) x = t',
    'if (t !== "a") process.exit(1); x = t',
    'if ("a" === t) x = t',
    'if (a && /^\\d+$/.test(t)) x = t',
    'x = JSON.parse(JSON.stringify({ a: t, b: 1 })).b',
    'fs.writeFileSync("note", t); x = fs.readFileSync("other")',
    'await exec.exec("echo", [t]); await exec.getExecOutput(`echo ${t}`)',
  ])('accepts %s', async (code) => {
    expect(await audit(withText(code))).toEqual([]);
  });
});

describe('a script that cannot be followed', () => {
  const fanOut = Array.from({ length: 40 }, (_, n) => `function f${n}() { f${n + 1}(); f${n + 1}() }`).join('\n');

  test.each([
    ['a syntax error', 'if )', 'could not be parsed as JavaScript at its line 2'],
    ['a name that is declared twice', 'let a; let a', 'could not be parsed'],
    ['a with statement', 'with (context) x = payload', '`with` statement'],
    ['calls that fan out', `${fanOut}\nf0()`, /limit of \d+ steps/],
    ['a long chain of members', `x = t${'.a'.repeat(50_000)}`, 'limit of 500 nested operations'],
    ['operators that overflow the parser', `x = ${'!'.repeat(100_000)}t`, 'could not be parsed'],
  ])('is reported for %s, and its outputs are no longer taken to be safe', async (_, code, reason) => {
    const findings = await audit(withText(code));
    expect(findings.map(({ ruleId, severity }) => `${ruleId} ${severity}`)).toEqual([
      'scan/skipped-file warn',
      'workflow/script-injection warn',
    ]);
    expect(findings[0].message).toMatch(reason);
  });

  test('is not checked for repeated names past the first 5,000, which would take quadratic time', async () => {
    const names = Array.from({ length: 5000 }, (_, n) => `a${n}`);
    expect(await audit(withText(`let ${names.join()}, a0; x = t`))).toMatchObject([{ severity: 'error' }]);
  });

  test('is not reported when no taint can reach it', async () => {
    const { findings } = await scanInMemory(steps('push', githubScript('return (')), { auditors: ['workflows'] });
    expect(findings.filter(({ ruleId }) => ruleId.startsWith('scan/'))).toEqual([]);
  });
});

describe('an expression in the script', () => {
  const severities = async (...list) => {
    const { findings } = await scanInMemory(steps('issues', ...list), { auditors: ['workflows'] });
    const injections = findings.filter(({ ruleId }) => ruleId === 'workflow/script-injection');
    return injections.sort((a, b) => a.line - b.line).map(({ severity }) => severity);
  };

  test('passes its taint on from a string, and only from its own place', async () => {
    const pasted = '["${{ github.run_id }}", "a ${{ github.event.issue.title }}"]';
    const relay = (index) => [
      githubScript(`core.setOutput('x', ${pasted}[${index}])`, 'id: s'),
      run('echo ${{ steps.s.outputs.x }}'),
    ];
    expect(await severities(...relay(0))).toEqual(['error']);
    expect(await severities(...relay(1))).toEqual(['error', 'error']);
  });

  test('passes on the fields of JSON that is pasted in as code', async () => {
    const relay = (field) => [
      githubScript(`core.setOutput('x', \${{ toJSON(github.event.issue) }}.${field})`, 'id: s'),
      run('echo ${{ steps.s.outputs.x }}'),
    ];
    expect(await severities(...relay('number'))).toEqual(['info']);
    expect(await severities(...relay('title'))).toEqual(['info', 'error']);
  });

  test.each([
    ['return [context.payload.issue.title]', 'const a = ${{ steps.s.outputs.result }}', 'info'],
    ['return [context.payload.issue.title]', 'const a = `${{ steps.s.outputs.result }}`', 'error'],
    ['core.setOutput("x", `"${JSON.stringify(context.payload.issue)}"`)', 'f(${{ steps.s.outputs.x }})', 'error'],
  ])('after %s, %s is %s', async (first, second, severity) => {
    expect(await severities(githubScript(first, 'id: s'), githubScript(second))).toEqual([severity]);
  });
});
