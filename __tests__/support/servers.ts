import { afterEach } from '@jest/globals';
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { basename, dirname } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { listAdvisories } from './advisories.js';
import { cleanEnvironment } from './scratch.js';

const open = [];

afterEach(() => {
  for (const server of open.splice(0)) server.close().closeAllConnections();
});

async function listen(handle) {
  const server = createServer(async (request, response) => handle(request, await buffer(request), response));
  open.push(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

function page(items, url) {
  const size = Math.min(100, Number(url.searchParams.get('per_page') ?? 30));
  const number = Number(url.searchParams.get('page') ?? 1);
  url.searchParams.set('page', number + 1);
  const headers = number * size < items.length ? { link: `<${url}>; rel="next"` } : {};
  return { status: 200, headers, body: items.slice((number - 1) * size, number * size) };
}

function isInDiff({ path, line, start_line: first = line }, files) {
  const hunks = files.find(({ filename }) => filename === path)?.patch.matchAll(/^@@ \S+ \+(\d+)(?:,(\d+))?/gm) ?? [];
  return [...hunks].some(([, start, count = 1]) => first >= Number(start) && line < Number(start) + Number(count));
}

function documentedReply(api, { method, url, body }) {
  const route = `${method} ${url.pathname.replace('/api/v3', '')}`;
  const edited = api.comments.find(({ id }) => route === `PATCH /repos/acme/shop/issues/comments/${id}`);
  if (body?.body?.length > 65_536)
    return { status: 422, body: { message: 'Body is too long (maximum is 65536 characters)' } };
  if (edited) return { status: 200, body: Object.assign(edited, body) };
  switch (route) {
    case 'GET /repos/acme/shop/issues/7/comments':
      return page(api.comments, url);
    case 'POST /repos/acme/shop/issues/7/comments':
      api.comments.push({ id: api.comments.length + 1, user: api.account, ...body });
      return { status: 201, body: api.comments.at(-1) };
    case 'POST /repos/acme/shop/code-scanning/sarifs':
      return { status: 202, body: { id: 'upload-1' } };
    case 'GET /repos/acme/shop/code-scanning/sarifs/upload-1':
      return { status: 200, body: { processing_status: 'complete' } };
    case 'GET /repos/acme/shop/pulls/7/files':
      return page(api.files, url);
    case 'GET /repos/acme/shop/pulls/7/comments':
      return page(api.reviewComments, url);
    case 'POST /repos/acme/shop/pulls/7/reviews':
      if (!body.comments.every((comment) => isInDiff(comment, api.files)))
        return { status: 422, body: { message: 'Line could not be resolved' } };
      api.reviewComments.push(...body.comments.map((comment) => ({ user: api.account, ...comment })));
      return { status: 200, body: { id: 1 } };
    case 'GET /orgs/acme/repos':
      return page(api.repositories, url);
    case 'GET /advisories':
      return listAdvisories(api.advisories, url);
    case 'GET /user':
      if (api.account.type === 'User') return { status: 200, body: api.account };
      return { status: 403, body: { message: 'Resource not accessible by integration' } };
    case 'POST /api/graphql':
      return { status: 200, body: { data: { viewer: { login: api.account.login } } } };
    default:
      return { status: 404, body: { message: 'Not Found' } };
  }
}

/** A stand-in for GitHub's REST API, under Enterprise Server's path. `intercept` may answer a request in its place. */
export async function startApi({
  comments = [],
  repositories = [],
  files = [],
  advisories = [],
  intercept = () => undefined,
} = {}) {
  const account = { login: 'github-actions[bot]', type: 'Bot' };
  const api = { account, comments, repositories, files, advisories, reviewComments: [], requests: [] };
  const origin = await listen((request, bytes, response) => {
    const url = new URL(request.url, origin);
    const call = {
      method: request.method,
      url,
      headers: request.headers,
      body: bytes.length ? JSON.parse(bytes) : undefined,
    };
    api.requests.push(call);
    const { status, headers, body } = intercept(call, api) ?? documentedReply(api, call);
    response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
  });
  return Object.assign(api, { url: `${origin}/api/v3` });
}

export const basicHeader = (token) => `basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`;

/** Serves a repository over git's HTTP protocol, to requests with exactly one Authorization header, holding `token`. */
export async function startGitServer(root, token) {
  const credentials = [];
  const origin = await listen((request, input, response) => {
    const given = request.headersDistinct.authorization ?? [];
    credentials.push(...given);
    if (given.join() !== basicHeader(token)) return response.writeHead(401, { 'www-authenticate': 'Basic' }).end();
    const [path, query = ''] = request.url.split('?');
    const env = cleanEnvironment({
      GIT_PROJECT_ROOT: dirname(root),
      GIT_HTTP_EXPORT_ALL: '1',
      GIT_PROTOCOL: request.headers['git-protocol'],
      REQUEST_METHOD: request.method,
      PATH_INFO: path,
      QUERY_STRING: query,
      CONTENT_TYPE: request.headers['content-type'],
      HTTP_CONTENT_ENCODING: request.headers['content-encoding'],
    });
    const { stdout } = spawnSync('git', ['http-backend'], { env, input });
    const end = stdout.indexOf('\r\n\r\n');
    const headers = stdout
      .toString('latin1', 0, end)
      .split('\r\n')
      .flatMap((line) => line.split(': '));
    response.writeHead(200, headers).end(stdout.subarray(end + 4));
  });
  return { origin, url: `${origin}/${basename(root)}`, credentials };
}
