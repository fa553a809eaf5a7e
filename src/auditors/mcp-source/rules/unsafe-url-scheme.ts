import { pythonTool, reportAll } from '../hits.js';
import { defineRule } from '../model.js';

const opening = (...lines: string[]) =>
  pythonTool('import webbrowser', 'show(url: str) -> bool', ...lines, 'return webbrowser.open(url)');

export const unsafeUrlScheme = defineRule({
  id: 'mcp-source/unsafe-url-scheme',
  severity: 'warn',
  summary: 'URL of any scheme is opened',
  why: 'A URL need not lead to the web. `file:` shows a browser any local file, and the system hands other schemes to whichever application claims them, which may run a program or place a call.',
  remedy: 'Parse the URL, and refuse it unless its scheme is `http` or `https`.',
  details:
    "Covers the system's launchers, such as `open`, `xdg-open` and `webbrowser`, a device's, automated browsers, and clients that read `file:` URLs, such as `urlopen`. Any test on the parsed scheme or host, a prefix of `http`, and a type such as `HttpUrl` are accepted. `z.string().url()` takes every scheme.",
  tags: ['OWASP-A01', 'CWE-939'],
  examples: {
    bad: opening(),
    good: opening('if not url.startswith("https://"):', '    raise ValueError("Use an https address.")'),
  },
  check: reportAll('scheme', {
    launched: [
      'warn',
      (it) =>
        `${it.input} is opened through ${it.callee} whatever its scheme, so it can start any application that handles one.`,
    ],
    loaded: [
      'warn',
      (it) => `${it.input} is loaded by ${it.callee} whatever its scheme, so a file: URL reads a local file.`,
    ],
  }),
});
