import { listDetections, pythonTool, toHits } from '../hits.js';
import { defineRule, type Detection, type McpSourceModel, spanKey } from '../model.js';

const reading = (...lines: string[]) =>
  pythonTool('from pathlib import Path', 'read_note(name: str) -> str', 'root = Path("notes").resolve()', ...lines);

/** A method is checked once for each path that it may be called on. If one is the caller's own, the others confine nothing. */
function listPaths(model: McpSourceModel): Detection<'path'>[] {
  const all = listDetections(model, 'path');
  const toKey = ({ at, tool, parameter }: Detection) => JSON.stringify([spanKey(at), tool, parameter]);
  const accepted = new Set(all.filter(({ variant }) => variant === 'absolute').map(toKey));
  return all.filter((each) => each.variant !== 'joined' || !accepted.has(toKey(each)));
}

export const pathTraversal = defineRule({
  id: 'mcp-source/path-traversal',
  severity: 'error',
  summary: 'Path traversal',
  why: "When a tool's input chooses which file is opened, a model that has read hostile text can pass `../../.ssh/id_rsa` or an absolute path, and so read or overwrite any file that the server can.",
  remedy: 'Resolve the path, links included, and refuse it unless it lies inside the folder that the tool serves.',
  details:
    'An error when the input is joined to a folder that it can leave, or is checked by a prefix with no separator. Refusing `..` does not help where an absolute path replaces the folder, as in `path.resolve`, `Path.Combine` and the joins of Python. A warning when there is no folder at all, when a helper tests containment soundly but is not seen to cover every way to the call, when the code tests for an absolute path and accepts it, or when the input is first looked up in a database. Info when only a link can lead out, or when the input is its own root. Git libraries, and libraries that open or save documents, count as file calls. Joining and normalising confine nothing. A base name, a pattern without `/`, and a containment test on a normalised path are accepted.',
  tags: ['OWASP-A01', 'CWE-22'],
  examples: {
    bad: reading('return (root / name).read_text()'),
    good: reading(
      'path = (root / name).resolve()',
      'if not path.is_relative_to(root):',
      '    raise ValueError("Outside the notes folder.")',
      'return path.read_text()',
    ),
  },
  check: (model) =>
    toHits(listPaths(model), {
      joined: [
        'error',
        (it) =>
          `${it.input} is joined to a folder and given to ${it.callee}, with nothing to keep it inside that folder.`,
      ],
      tested: [
        'warn',
        (it) => `${it.input} is tested against its folder, but may reach ${it.callee} without passing that test.`,
      ],
      'prefix test': [
        'error',
        (it) =>
          `${it.input} reaches ${it.callee} after a prefix test with no separator, which a sibling folder passes too.`,
      ],
      'dots refused': [
        'info',
        (it) => `${it.input} reaches ${it.callee} after a test for "..", which a link in the folder gets past.`,
      ],
      unconfined: ['warn', (it) => `${it.input} is the path given to ${it.callee}, so the caller can name any file.`],
      absolute: [
        'warn',
        (it) =>
          `${it.input} reaches ${it.callee}, and the code accepts an absolute path by design, so the caller can name any file.`,
      ],
      'own root': [
        'info',
        (it) =>
          `${it.input} reaches ${it.callee} after being checked against itself as the root, which confines nothing.`,
      ],
      links: [
        'info',
        (it) =>
          `${it.input} is kept inside a folder before ${it.callee}, but a link in that folder can lead out of it.`,
      ],
    }),
});
