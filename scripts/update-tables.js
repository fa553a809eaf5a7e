// Updates the tables of hijacked releases and of actions' advisories from GitHub, and prints the changes as Markdown.
// It imports no package, because it runs with a token. Usage, from the project's root: node scripts/update-tables.js
import { readFileSync, writeFileSync } from 'node:fs';

const API = process.env.GITHUB_API_URL ?? 'https://api.github.com';
const TOKEN = process.env.GITHUB_TOKEN;
const REGISTRIES = ['composer', 'go', 'maven', 'npm', 'nuget', 'pip', 'rubygems', 'rust'];

// Whoever publishes a package chooses its name and versions. Only text that fits these goes into a file or the output.
const ADVISORY_ID = /^GHSA(?:-[a-z\d]{4}){3}$/;
const PACKAGE_NAME = /^[\w@][\w./:-]{0,213}$/;
const EXACT_VERSION = /^= ?v?(\d[\w.+!-]{0,99})$/;
const ACTION_NAME = /^[\w-]{1,39}\/[\w.-]{1,100}$/;
const ACTION_VERSION = /^\d{1,9}(?:\.\d{1,9}){0,2}$/;

const EVERY_VERSION = /^>=? ?0(?:\.0){0,2}$/;
const ACTION_RANGE = /^(?:>?= ?([^\s,]+))?(?:, )?(?:< ?([^\s=]+)|<= ?\S+)?$/;

/** An advisory's own summary is free text, so a row names the flaw by its class. */
const FLAWS = [
  ['code injection', ['CWE-77', 'CWE-78', 'CWE-94']],
  ['argument injection', ['CWE-88']],
  ['path traversal', ['CWE-22']],
  ['a leak of secrets', ['CWE-200', 'CWE-522', 'CWE-532']],
];

const fits = (pattern, text) => typeof text === 'string' && pattern.test(text);
const formatRow = (row) => `[${row.map((cell) => `'${cell}'`).join(', ')}]`;
const link = (id) => `[${id}](https://github.com/advisories/${id})`;

function readTable(path, dateName, rowsName) {
  const text = readFileSync(path, 'utf8');
  const datePattern = new RegExp(`(?<=^export const ${dateName} = ')[\\d-]{10}(?=';$)`, 'm');
  const rowsPattern = new RegExp(`(?<=^export const ${rowsName}: .* = \\[\\n)(?:  \\['.*'\\],\\n)*(?=\\];$)`, 'm');
  const [date, lines] = [datePattern, rowsPattern].map((pattern) => pattern.exec(text)?.[0]);
  if (date === undefined || lines === undefined) {
    throw new Error(`${path} must export ${dateName}, and ${rowsName} with one row on each line.`);
  }
  return {
    text,
    date,
    rows: [...lines.matchAll(/\['(.*)'\]/g)].map(([, cells]) => cells.split("', '")),
    write(newDate, rows) {
      const newLines = rows.map((row) => `  ${formatRow(row)},\n`).join('');
      writeFileSync(
        path,
        text.replace(datePattern, newDate).replace(rowsPattern, () => newLines),
      );
    },
  };
}

const isAdvisory = (record) =>
  fits(ADVISORY_ID, record?.ghsa_id) &&
  (record.withdrawn_at === null || typeof record.withdrawn_at === 'string') &&
  (record.vulnerabilities === null || Array.isArray(record.vulnerabilities));

/** The advisories that were published or changed on or after a day, each with its entries by package name. */
async function fetchAdvisories(type, ecosystem, since) {
  const failure = (reason) => new Error(`The request for ${ecosystem} advisories ${reason}.`);
  const headers = { accept: 'application/vnd.github+json', ...(TOKEN && { authorization: `Bearer ${TOKEN}` }) };
  const records = [];
  const asked = new Set();
  let url = `${API}/advisories?${new URLSearchParams({ type, ecosystem, modified: `>=${since}`, per_page: 100 })}`;
  while (url) {
    if (!url.startsWith(`${API}/`) || asked.has(url)) throw failure('got a bad link to its next page');
    asked.add(url);
    const response = await fetch(url, { headers, signal: AbortSignal.timeout(60_000) }).catch((error) => {
      throw failure(`got no answer (${error.cause?.code ?? error.name})`);
    });
    if (!response.ok) throw failure(`got status ${response.status}`);
    const page = await response.json().catch(() => undefined);
    if (!Array.isArray(page) || !page.every(isAdvisory)) throw failure('got a reply that is not a list of advisories');
    records.push(...page);
    url = /<([^<>]+)>; rel="next"/.exec(response.headers.get('link') ?? '')?.[1];
  }
  return records.map(({ ghsa_id: id, withdrawn_at: withdrawn, cwes, vulnerabilities }) => {
    const packages = new Map();
    for (const entry of vulnerabilities ?? []) {
      const name = entry?.package?.ecosystem === ecosystem ? entry.package.name : undefined;
      if (name) packages.set(name, [...(packages.get(name) ?? []), entry]);
    }
    return { id, withdrawn, packages, cwes: Array.isArray(cwes) ? cwes.map((cwe) => cwe?.cwe_id) : [] };
  });
}

async function updateHijacked(table) {
  const key = ([registry, name, , id]) => `${registry} ${name} ${id}`;
  const notes = [];
  let rows = table.rows;
  for (const registry of REGISTRIES) {
    for (const { id, withdrawn, packages } of await fetchAdvisories('malware', registry, table.date)) {
      if (withdrawn) rows = rows.filter((row) => row[3] !== id);
      for (const [name, entries] of packages) {
        const ranges = entries.map((entry) => entry.vulnerable_version_range);
        const others = rows.filter((row) => row[0] === registry && row[1] === name && row[3] !== id);
        if (withdrawn) {
          // A record is also withdrawn for being a duplicate, so a row with another id may still be right.
          if (others.length > 0) notes.push(`${link(id)} was withdrawn, and \`${name}\` has a row with another id.`);
        } else if (ranges.every((range) => fits(EVERY_VERSION, range))) {
          continue; // A squatter's package, not a hijack.
        } else if (!fits(PACKAGE_NAME, name)) {
          notes.push(`${link(id)} has a package name that cannot go into the table.`);
        } else if (!ranges.every((range) => fits(EXACT_VERSION, range))) {
          notes.push(`${link(id)} gives \`${name}\` a range that is not an exact version.`);
        } else {
          const listed = others.flatMap((row) => row[2].split(' '));
          const versions = [...new Set(ranges.map((range) => EXACT_VERSION.exec(range)[1]))]
            .filter((version) => !listed.includes(version))
            .sort(new Intl.Collator('en', { numeric: true }).compare);
          rows = rows.filter((row) => row[3] !== id || row[0] !== registry || row[1] !== name);
          if (versions.length > 0) rows.push([registry, name, versions.join(' '), id]);
        }
      }
    }
  }
  return { rows: rows.toSorted((a, b) => (key(a) < key(b) ? -1 : 1)), notes };
}

/** The first affected version and the first one after the range, if the entry gives both. */
function readActionRange({ vulnerable_version_range: range, first_patched_version: patched }) {
  if (!range || !fits(ACTION_RANGE, range)) return undefined;
  const [, introduced = '0', fixed = patched] = ACTION_RANGE.exec(range);
  return fits(ACTION_VERSION, introduced) && fits(ACTION_VERSION, fixed) ? [introduced, fixed] : undefined;
}

async function updateActions(table) {
  const notes = [];
  let rows = table.rows;
  for (const { id, withdrawn, packages, cwes } of await fetchAdvisories('reviewed', 'actions', table.date)) {
    if (withdrawn) rows = rows.filter((row) => row[3] !== id);
    if (withdrawn || table.text.includes(`advisory: '${id}'`)) continue;
    if (cwes.includes('CWE-506')) notes.push(`${link(id)} may be a takeover, which belongs in \`INCIDENTS\`.`);
    const flaw =
      rows.find((row) => row[3] === id)?.[4] ??
      FLAWS.find(([, classes]) => classes.some((cwe) => cwes.includes(cwe)))?.[0] ??
      'a vulnerability';
    for (const [name, entries] of packages) {
      const ranges = entries.map(readActionRange);
      if (!fits(ACTION_NAME, name) || ranges.includes(undefined)) {
        notes.push(`${link(id)} has no fixed version, or a name or range that cannot go into the table.`);
        continue;
      }
      const repository = name.toLowerCase();
      rows = rows.filter((row) => row[3] !== id || row[0] !== repository);
      rows.push(...ranges.map((range) => [repository, ...range, id, flaw]));
    }
  }
  return { rows: rows.toSorted(([a], [b]) => (a < b ? -1 : Number(a > b))), notes };
}

function describeChanges(title, before, { rows, notes }) {
  const list = (verb, these, those) => {
    const unchanged = new Set(those.map(formatRow));
    return these
      .filter((row) => !unchanged.has(formatRow(row)))
      .map((row) => `${verb} \`${row.slice(0, 3).join(' ')}\` (${link(row[3])})`);
  };
  const items = [
    ...list('Removed', before, rows),
    ...notes.map((note) => `Check by hand: ${note}`),
    ...list('Added', rows, before),
  ];
  return items.length > 0 ? `## ${title}\n\n${items.map((item) => `- ${item}\n`).join('')}\n` : '';
}

try {
  const today = new Date().toISOString().slice(0, 10);
  const actions = readTable('src/auditors/workflows/data/advisories.ts', 'ADVISORIES_AS_OF', 'BUNDLED_ADVISORIES');
  const hijacked = readTable('src/knowledge/hijacked-releases.ts', 'HIJACKED_AS_OF', 'HIJACKED_RELEASES');
  const updates = [
    ['Actions', actions, await updateActions(actions)],
    ['Hijacked releases', hijacked, await updateHijacked(hijacked)],
  ];
  for (const [title, table, update] of updates) {
    table.write(today, update.rows);
    process.stdout.write(describeChanges(title, table.rows, update));
  }
} catch (error) {
  console.error(`The tables were not updated. ${error.message}`);
  process.exitCode = 1;
}
