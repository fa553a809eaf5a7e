/** Finds the images of Dockerfiles, Compose files and Kubernetes manifests, which no auditor models. */
import { type Component, componentAt } from '../../core/inventory.js';
import { baseName } from '../../core/paths.js';
import { type SourceFile, YAML_FILE } from '../../core/source-file.js';
import { describeImage } from '../../knowledge/images.js';
import { isComposeName, isDockerfile } from '../../knowledge/path-roles.js';

const INSTRUCTION = /^[ \t]*(FROM|ARG|COPY)[ \t]+((?:\\\n|.){1,2000})/gim;
const VARIABLE = /\$(?:\{(\w+)(?::?-([^{}]*))?\}|(\w+))/g;
/** Helm's templates are not YAML until they are rendered, so these files are read by line. */
const IMAGE_KEY =
  /^(?:[ \t-]*|[^#\n]{0,500}[{,] ?)image:[ \t]+(?:&\S+ )?["']?(?![*|>])((?:[^\s"'#,{}]|\{\{[^{}\n]*\}\}|\{[^{}\s]*\}){1,500})/gm;
const MANIFEST = /^apiVersion:/m;

export const mayNameImages = (path: string): boolean =>
  isDockerfile(baseName(path)) || (YAML_FILE.test(path) && !path.startsWith('.github/workflows/'));

/** A variable stands for its default, which is what a plain build or start uses. */
function expand(text: string, defaults?: ReadonlyMap<string, string>): string {
  return text.replace(
    VARIABLE,
    (whole, braced?: string, fallback?: string, bare?: string) =>
      defaults?.get(braced ?? bare ?? '') ?? fallback ?? whole,
  );
}

function readDockerfile(file: SourceFile): Component[] {
  const components: Component[] = [];
  const defaults = new Map<string, string>();
  const stages = new Set(['scratch']);
  for (const { 1: instruction = '', 2: rest = '', index } of file.text.matchAll(INSTRUCTION)) {
    const words = rest.replaceAll('\\\n', ' ').replace(/["']/g, '').trim().split(/\s+/);
    const add = (written: string | undefined) => {
      const image = expand(written ?? '', defaults);
      if (/^\d*$/.test(image) || stages.has(image.toLowerCase())) return;
      components.push(componentAt(file.span(index), 'image', describeImage(image)));
    };
    if (/arg/i.test(instruction)) {
      for (const [name = '', ...value] of words.map((word) => word.split('='))) {
        if (value.join('') !== '') defaults.set(name, expand(value.join('='), defaults).slice(0, 500));
      }
    } else if (/copy/i.test(instruction))
      add(words.find((word) => word.startsWith('--from='))?.slice('--from='.length));
    else {
      const [image, keyword, stage] = words.filter((word) => !word.startsWith('--'));
      // Any other form is a line of a script, such as Python's `from a import b`.
      if (keyword === undefined || /^as$/i.test(keyword)) add(image);
      if (stage) stages.add(stage.toLowerCase());
    }
  }
  return components;
}

export function listImages(file: SourceFile): Component[] {
  const name = baseName(file.path);
  if (!YAML_FILE.test(name)) return readDockerfile(file);
  if (!file.bytes.includes('image:') || !(isComposeName(name) || MANIFEST.test(file.text))) return [];
  return Array.from(file.text.matchAll(IMAGE_KEY), ({ 1: image = '', index }) =>
    componentAt(file.span(index), 'image', describeImage(expand(image))),
  );
}
