import type { Auditor } from '../../core/auditor.js';
import { analyseWorkflows } from './flow/analysis.js';
import type { ParsedFile } from './model/definitions.js';
import { findFileKind, linkProject, parseFile } from './model/project.js';
import { listScriptLimitHits } from './model/scripts.js';
import { RULES } from './rules/index.js';
import type { WorkflowModel } from './rules/support/model.js';

export const auditor: Auditor<ParsedFile, WorkflowModel> = {
  rules: RULES,
  reads: 'project',
  wants: (path) => findFileKind(path) !== undefined,
  read: parseFile,
  async model(files, repository) {
    const project = await linkProject(files, repository);
    const { github, base } = repository;
    if (base) github?.releaseReserve();
    const online = github && (await (await import('./online.js')).lookUpReferences(project, github));
    return { ...project, facts: analyseWorkflows(project), online };
  },
  limitHits: ({ limitHits, steps, facts }) => [
    ...limitHits,
    ...listScriptLimitHits(steps),
    ...new Map(facts.limitHits.map((hit) => [hit.at, hit])).values(),
  ],
};
