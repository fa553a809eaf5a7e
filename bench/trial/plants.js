import { appendFileSync, cpSync, existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse } from 'yaml';
import { jwt, privateKey, providerToken, randomText } from '../../__tests__/support/tokens.js';
import { git, mapOnEveryCore, scan, share, shuffled } from './scan.js';

const PLANTED_REPOSITORIES = 20;
/** Each plant goes into this many repositories, with a new value in each. */
const COPIES = 3;
/** Providers whose first format is a long-lived token that needs no second value. */
const PROVIDERS =
  `github gitlab npm pypi docker google cloudflare digitalocean vercel netlify heroku supabase databricks
  anthropic openai openrouter groq huggingface replicate stripe shopify slack sendgrid brevo atlassian notion linear
  airtable postman doppler grafana sentry`.split(/\s+/);
/** Listed here, not taken from the product, because its classification of paths is part of what the trial measures. */
const SOURCE_FOLDERS = ['src', 'lib', 'app', 'server', 'backend', 'internal', 'pkg', 'api'];

function makeValue(kind, argument, seed) {
  switch (kind) {
    case 'token':
      return providerToken(argument ?? shuffled(PROVIDERS, seed)[0], seed);
    case 'uuid':
      return [8, 4, 4, 4, 12].map((length, part) => randomText('hex', length, `${seed} ${part}`)).join('-');
    case 'jwt':
      return jwt({ sub: randomText('hex', 12, seed) }, seed);
    case 'pem':
      return argument ? privateKey(seed).replaceAll('\n', '\\n') : privateKey(seed);
    default:
      return randomText(kind, Number(argument), seed);
  }
}

const PLACEHOLDER = /<(alnum|letters|lower|upper|digits|hex|base32|b64|url|symbols|token|uuid|jwt|pem)(?::(\w+))?>/g;

/** Fills the placeholders, those inside `<base64:…>` first. */
function fill(template, seed) {
  return template
    .replace(/<base64:((?:[^<>]|<[^<>]*>)*)>/g, (_, inner, at) => {
      const encoded = Buffer.from(fill(inner.replace(/[⟦⟧]/g, ''), `${seed} ${at}`)).toString('base64');
      return inner.includes('⟦') ? `⟦${encoded}⟧` : encoded;
    })
    .replace(PLACEHOLDER, (_, kind, argument, at, text) => {
      const [indent] = /^ */.exec(text.slice(text.lastIndexOf('\n', at) + 1));
      return makeValue(kind, argument, `${seed} ${at}`).replaceAll('\n', `\n${indent}`);
    });
}

/** The files that a plant adds to, or undefined if the repository has no place for it. */
function choosePlaces({ group, files, text, into }, tracked, seed) {
  if (into) {
    const [path] = shuffled(
      tracked.filter((one) => new RegExp(into).test(one)),
      seed,
    );
    return path && [[path, text]];
  }
  const source = SOURCE_FOLDERS.find((name) => tracked.some((path) => path.startsWith(`${name}/`))) ?? 'src';
  return Object.entries(files).map(([path, content]) => [group === 'server' ? `${source}/${path}` : path, content]);
}

/** Appends a plant's text, and returns the line of its leak. */
function appendPlant(places, folder, seed) {
  let leak;
  for (const [path, template] of places) {
    const target = join(folder, path);
    const old = existsSync(target) ? `${readFileSync(target, 'latin1')}\n` : '';
    const text = fill(template, seed);
    mkdirSync(dirname(target), { recursive: true });
    appendFileSync(target, `${old && '\n'}${text.replace(/[⟦⟧]/g, '')}`);
    if (text.includes('⟦')) leak = { path, line: (old + text.slice(0, text.indexOf('⟦'))).split('\n').length };
  }
  return leak;
}

async function plantIn({ name, folder }, plants, { cli, scratch, seed }) {
  const copy = join(scratch, name.replace('/', '+'));
  cpSync(folder, copy, { recursive: true, verbatimSymlinks: true });
  // Only regular files: a link could lead out of the copy.
  const entries = git(copy, 'ls-files', '--stage', '-z').split('\0');
  const listPaths = (isWanted) => entries.filter(isWanted).map((entry) => entry.slice(entry.indexOf('\t') + 1));
  const tracked = listPaths((entry) => entry.startsWith('100'));
  const links = listPaths((entry) => entry.startsWith('120'));
  const isBlocked = (path) =>
    [...links, ...tracked].some((other) => path.startsWith(`${other}/`)) || links.includes(path);

  const written = [];
  const planted = plants.flatMap(([number, plant]) => {
    const places = choosePlaces(plant, tracked, `${seed} ${number}`);
    if (!places || places.some(([path]) => isBlocked(path))) return [];
    written.push(...places.map(([path]) => `:(literal)${path}`));
    return { name, number, group: plant.group, ...appendPlant(places, copy, `${seed} ${name} ${number}`) };
  });
  git(copy, 'add', '--force', '--', ...written);
  const findings = await scan(cli, copy, '--auditor', 'secrets');
  rmSync(copy, { recursive: true, force: true });
  return planted.map((leak) => {
    const finding = findings.find(
      ({ file, line, endLine }) => file === leak.path && line <= leak.line && leak.line <= endLine,
    );
    return { ...leak, severity: finding?.severity ?? 'not found' };
  });
}

/** Plants each leak of a file in copies of some repositories, and gives the severity that each got. */
export async function plantAndScan(path, repositories, options) {
  const plants = [...parse(readFileSync(path, 'utf8')).entries()];
  const chosen = shuffled(repositories, options.seed, ({ name }) => name).slice(0, PLANTED_REPOSITORIES);
  const goesInto = (index) => plants.filter(([number]) => (index + number * COPIES) % chosen.length < COPIES);
  return (await mapOnEveryCore(chosen, (repository, index) => plantIn(repository, goesInto(index), options))).flat();
}

export function printRecall(leaks) {
  const formatErrorShare = (some) => share(some.filter(({ severity }) => severity === 'error').length, some.length);
  console.log(`Planted leaks that are errors: ${formatErrorShare(leaks)}`);
  for (const group of [...new Set(leaks.map((leak) => leak.group))].sort()) {
    const own = leaks.filter((leak) => leak.group === group);
    console.log(`  ${group}: ${formatErrorShare(own)}`);
    for (const { number, name, path, severity } of own.filter((leak) => leak.severity !== 'error')) {
      console.log(`    plant ${number + 1} in ${name}, ${path}: ${severity}`);
    }
  }
}
