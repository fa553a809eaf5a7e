import type { Auditor } from '../../core/auditor.js';
import { analyse } from './flow/analysis.js';
import type { ParsedFile } from './model/definitions.js';
import { linkProject } from './model/project.js';
import { kindOf, parseFile } from './model/read.js';
import { scriptGaps } from './model/scripts.js';
import { RULES } from './rules/index.js';
import type { WorkflowModel } from './rules/support/model.js';

export const auditor: Auditor<ParsedFile, WorkflowModel> = {
  rules: RULES,
  reads: 'project',
  wants: (path) => kindOf(path) !== undefined,
  read: parseFile,
  async model(files, repository) {
    const project = await linkProject(files, repository);
    const { github, base } = repository;
    if (base) github?.releaseReserve();
    const online = github && (await (await import('./online.js')).lookUpReferences(project, github));
    return { ...project, facts: analyse(project), online };
  },
  limitHits: ({ gaps, steps, facts }) => [
    ...gaps,
    ...scriptGaps(steps),
    ...new Map(facts.gaps.map((gap) => [gap.at, gap])).values(),
  ],
};
