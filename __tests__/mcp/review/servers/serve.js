// Serves a test server over stdio, or over loopback HTTP, and logs every tools/call that reaches it.
// Usage: node serve.js careless|careful LOG_FILE [stdio|http] [modern]
import { appendFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { createMcpHandler } from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';

const [name, logFile, transport = 'stdio', era] = process.argv.slice(2);
const { serverFor } = await import(`./${name}.js`);
const options = era === 'modern' ? { legacy: 'reject' } : {};

function log(message, token) {
  const { method, params } = JSON.parse(message);
  if (method !== 'tools/call') return;
  appendFileSync(logFile, `${JSON.stringify({ tool: params.name, arguments: params.arguments, token })}\n`);
}

if (transport === 'stdio') {
  const token = process.env.DEPOT_TOKEN;
  const { createInterface } = await import('node:readline');
  const input = Readable.from(
    (async function* () {
      for await (const line of createInterface({ input: process.stdin })) {
        log(line, token);
        yield Buffer.from(`${line}\n`);
      }
    })(),
  );
  serveStdio(() => serverFor(token), { ...options, transport: new StdioServerTransport(input) });
} else {
  const http = createServer(async (request, response) => {
    const { method, headers } = request;
    const token = headers.authorization?.replace('Bearer ', '');
    const body = method === 'POST' ? await text(request) : undefined;
    if (body) log(body, token);
    const handler = createMcpHandler(() => serverFor(token), options);
    const answer = await handler.fetch(new Request(`http://127.0.0.1${request.url}`, { method, headers, body }));
    response.writeHead(answer.status, Object.fromEntries(answer.headers)).end(await answer.text());
  });
  http.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${http.address().port}/mcp`));
  process.stdin.resume().on('end', () => process.exit());
}
