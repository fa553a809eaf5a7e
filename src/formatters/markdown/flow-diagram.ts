import type { Location } from '../../core/location.js';
import { baseName } from '../../core/paths.js';
import type { Finding } from '../../core/report.js';
import { truncate } from '../../core/wording.js';
import { visible } from '../safe-text.js';

const MAX_HOPS = 4;
const MAX_LABEL = 70;

/** Everything but plain words becomes one of Mermaid's numeric entities, so that no text can end its node. */
function mermaidText(text: string): string {
  return truncate(visible(text.replaceAll('`', '')), MAX_LABEL).replace(
    /[^\p{L}\p{N} .,/-]/gu,
    (character) => `#${character.codePointAt(0) ?? 0};`,
  );
}

const nodeText = (label: string, { file, line }: Location): string =>
  `${mermaidText(label)}<br/>${mermaidText(`${baseName(file)}:${line}`)}`;

/** The path from a value's source to the finding, as a Mermaid flowchart. A long one loses its middle. */
export function flowDiagram(finding: Finding): string {
  const hops = finding.related.map((at) => nodeText(at.label, at));
  const shown =
    hops.length > MAX_HOPS ? [...hops.slice(0, 1), `${hops.length - 3} more steps`, ...hops.slice(-2)] : hops;
  const nodes = [...shown, nodeText(finding.ruleId, finding)].map((text, index) => `n${index}["${text}"]`);
  const sinkStyle = `style n${shown.length} stroke:#cf222e,stroke-width:2px`;
  return ['```mermaid', 'flowchart LR', `  ${nodes.join(' --> ')}`, `  ${sinkStyle}`, '```'].join('\n');
}
