import { locate, type SourceFile } from '../../core/source-file.js';
import type { DeploymentSetting } from './deployment.js';
import { checkSettingsSize, checkVariables } from './limits.js';

const INSTRUCTION = /^[ \t]*(?:ENV|ARG)(?=[ \t])/i;
const WORD = /(?:"(?:[^"\\]|\\.)*"?|'[^']*'?|\\.|[^\s"'\\])+/g;
const NAME = /^[A-Za-z_]\w*(?==|$)/;

/** The names of every `ENV` and `ARG`. */
export function readDockerfile(file: SourceFile): DeploymentSetting[] {
  checkSettingsSize(file);
  const settings: DeploymentSetting[] = [];
  let state: 'between' | 'first-word' | 'pairs' | 'other' = 'between';
  for (let number = 1; number <= file.lineCount; number++) {
    const line = file.line(number);
    if (/^\s*(?:#|$)/.test(line)) continue;
    const instruction: string = state === 'between' ? (INSTRUCTION.exec(line)?.[0] ?? '') : '';
    if (state === 'between') state = instruction ? 'first-word' : 'other';
    for (const { 0: word, index } of line.slice(instruction.length).matchAll(WORD)) {
      if (state === 'other') break;
      const name = NAME.exec(word)?.[0];
      const start = file.lineSpan(number).start + instruction.length + index;
      if (name) settings.push({ name, at: locate(file.span(start, start + name.length)) });
      // In the older form, `ENV NAME some value`, all the rest is the value.
      state = state === 'first-word' && !word.includes('=') ? 'other' : 'pairs';
    }
    if (!line.trimEnd().endsWith('\\')) state = 'between';
  }
  checkVariables(settings.length);
  return settings;
}
