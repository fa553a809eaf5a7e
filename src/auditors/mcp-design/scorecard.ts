// What the report says of each catalog besides its findings: its grades, and how its tools differ from the base's.
import { parentFolder } from '../../core/paths.js';
import type { Finding, McpServer, ReportTable } from '../../core/report.js';
import { joinWords, plural } from '../../core/wording.js';
import { DIMENSIONS, toGrade, worstGrade } from '../../mcp/catalog/grades.js';
import { describeServer } from '../../mcp/catalog/source-server.js';
import type { DesignRule } from './design-rule.js';
import { type DesignModel, serverKey, type Subject } from './model.js';

/** A finding that a rule left to `mcp-source` names no server, so it goes by the files that hold the server's texts. */
function listOwnFindings({ snapshot, server }: Subject, findings: readonly Finding[]): Finding[] {
  if (snapshot) return findings.filter(({ file }) => file === snapshot.path);
  const literals = [server.instructions, ...server.tools.flatMap(({ texts }) => [...texts.values()])].flat();
  const files = new Set(literals.map(({ at }) => at?.source.path));
  const key = serverKey(server);
  return findings.filter(({ file, properties }) => (properties?.server ? properties.server === key : files.has(file)));
}

/** The grades that definitions alone establish. Probes can only lower them. */
function score(subject: Subject, findings: readonly Finding[], allRules: readonly DesignRule[]) {
  const own = listOwnFindings(subject, findings);
  const dimensions = DIMENSIONS.map(({ name, codes, probes }) => {
    const rules = allRules.filter(({ code }) => codes.test(code));
    const broken = own.flatMap(({ ruleId, instances = 1 }) => {
      const rule = rules.find(({ id, yieldsTo }) => id === ruleId || yieldsTo === ruleId);
      return rule ? { level: rule.level, instances } : [];
    });
    return {
      name,
      status: probes.length > 0 ? `incomplete without ${joinWords(probes, 'and')}` : 'complete',
      grade: rules.some(({ checkCatalog }) => checkCatalog) ? toGrade(broken.map(({ level }) => level)) : undefined,
      count: broken.reduce((sum, { instances }) => sum + instances, 0),
    };
  });
  const partlyKnown = subject.catalog.tools.filter(
    ({ known }) => !known.description || !known.inputs || !known.hints,
  ).length;
  return { dimensions, partlyKnown, grade: worstGrade(dimensions.flatMap(({ grade }) => grade ?? [])) };
}

const nameSubject = ({ snapshot, server }: Subject): string =>
  snapshot ? snapshot.path : `the ${server.language} source${server.project === '' ? '' : ` in ${server.project}`}`;

function buildScorecard(subject: Subject, findings: readonly Finding[], rules: readonly DesignRule[]): ReportTable {
  const { tools } = subject.catalog;
  const { dimensions, partlyKnown, grade: known } = score(subject, findings, rules);
  const notEnglish = tools.filter(({ isEnglish }) => !isEnglish).length;
  const unread = [
    ...(notEnglish > 0 ? [`${plural(notEnglish, 'description')} not in English`] : []),
    ...(partlyKnown > 0 ? [`parts of ${plural(partlyKnown, 'definition')} that are made at run time`] : []),
  ];
  const aside = unread.length > 0 ? `; not assessed: ${joinWords(unread, 'and')}` : '';
  return {
    title: `MCP design of ${nameSubject(subject)}: at best ${known} (${plural(tools.length, 'tool')}${aside})`,
    columns: ['Dimension', 'Grade', 'Findings', 'Status'],
    rows: dimensions.map(({ name, grade = 'not tested', count, status }) => [name, grade, String(count), status]),
    field: 'mcpServers',
  };
}

export function buildTables(
  { subjects }: DesignModel,
  findings: readonly Finding[],
  rules: readonly DesignRule[],
): ReportTable[] {
  const scorecards = subjects.map((subject) => buildScorecard(subject, findings, rules));
  const rows = subjects.flatMap((subject) =>
    subject.changes.map(({ tool, change, fields, at }) => [
      tool,
      fields ? `${change}: ${fields.join(', ')}` : change,
      at ? `${at.file}:${at.line}` : nameSubject(subject),
    ]),
  );
  const changes: ReportTable = {
    title: 'MCP tools changed',
    columns: ['Tool', 'Change', 'Where'],
    rows,
    field: 'mcpServers',
  };
  return rows.length > 0 ? [changes, ...scorecards] : scorecards;
}

export function describeServers(
  { subjects, unlisted }: DesignModel,
  findings: readonly Finding[],
  rules: readonly DesignRule[],
): McpServer[] {
  const reviewed = subjects.map((subject): McpServer => {
    const { snapshot, server, catalog, changes } = subject;
    const { dimensions, partlyKnown, grade } = score(subject, findings, rules);
    return {
      ...(server ? describeServer(server, undefined) : { project: parentFolder(snapshot?.path ?? '') || '.' }),
      tools: catalog.tools.length,
      design: {
        grade,
        ...(snapshot && { snapshot: snapshot.path }),
        dimensions: dimensions.map((one) => ({
          name: one.name,
          ...(one.grade && { grade: one.grade }),
          findings: one.count,
        })),
        ...(partlyKnown > 0 && { partlyKnown }),
      },
      ...(changes.length > 0 && { changes }),
    };
  });
  return [...reviewed, ...unlisted.map((server) => describeServer(server, server.gap))];
}
