import type { Auditor } from '../../core/auditor.js';
import { locate } from '../../core/source-file.js';
import { analyseWorkflows } from './flow/analysis.js';
import type { ParsedFile } from './model/definitions.js';
import { findFileKind, linkProject, parseFile } from './model/project.js';
import { listScriptLimitHits } from './model/scripts.js';
import type { WorkflowModel } from './queries.js';
import { agentInjection } from './rules/agent-injection.js';
import { artifactPoisoning } from './rules/artifact-poisoning.js';
import { broadAppToken } from './rules/broad-app-token.js';
import { cachePoisoning } from './rules/cache-poisoning.js';
import { compromisedAction } from './rules/compromised-action.js';
import { conflictingKeys } from './rules/conflicting-keys.js';
import { dangerousTrigger } from './rules/dangerous-trigger.js';
import { debugLogging } from './rules/debug-logging.js';
import { dependabotCooldown } from './rules/dependabot-cooldown.js';
import { dependabotExecution } from './rules/dependabot-execution.js';
import { envInjection } from './rules/env-injection.js';
import { excessivePermissions } from './rules/excessive-permissions.js';
import { forbiddenAction } from './rules/forbidden-action.js';
import { hardcodedCredentials } from './rules/hardcoded-credentials.js';
import { hygiene } from './rules/hygiene.js';
import { impostorCommit } from './rules/impostor-commit.js';
import { insecureCommands } from './rules/insecure-commands.js';
import { insecureUrl } from './rules/insecure-url.js';
import { invalidCall } from './rules/invalid-call.js';
import { invalidExpression } from './rules/invalid-expression.js';
import { invalidFilter } from './rules/invalid-filter.js';
import { invalidId } from './rules/invalid-id.js';
import { invalidLock } from './rules/invalid-lock.js';
import { invalidMatrix } from './rules/invalid-matrix.js';
import { invalidNeeds } from './rules/invalid-needs.js';
import { invalidSchedule } from './rules/invalid-schedule.js';
import { invalidValue } from './rules/invalid-value.js';
import { invalidYaml } from './rules/invalid-yaml.js';
import { missingKey } from './rules/missing-key.js';
import { missingPermissions } from './rules/missing-permissions.js';
import { obfuscation } from './rules/obfuscation.js';
import { persistedCredentials } from './rules/persisted-credentials.js';
import { pwnRequest } from './rules/pwn-request.js';
import { refMismatch } from './rules/ref-mismatch.js';
import { remoteScript } from './rules/remote-script.js';
import { repoJacking } from './rules/repo-jacking.js';
import { scriptInjection } from './rules/script-injection.js';
import { secretsExposure } from './rules/secrets-exposure.js';
import { secretsInherit } from './rules/secrets-inherit.js';
import { selfHostedRunner } from './rules/self-hosted-runner.js';
import { spoofableActor } from './rules/spoofable-actor.js';
import { tokenInArtifact } from './rules/token-in-artifact.js';
import { trustedPublishing } from './rules/trusted-publishing.js';
import { typosquatAction } from './rules/typosquat-action.js';
import { unavailableContext } from './rules/unavailable-context.js';
import { undefinedProperty } from './rules/undefined-property.js';
import { unknownKey } from './rules/unknown-key.js';
import { unmaintainedAction } from './rules/unmaintained-action.js';
import { unpinnedAction } from './rules/unpinned-action.js';
import { unpinnedImage } from './rules/unpinned-image.js';
import { unpinnedTool } from './rules/unpinned-tool.js';
import { unsoundCondition } from './rules/unsound-condition.js';
import { vulnerableAction } from './rules/vulnerable-action.js';

export const auditor: Auditor<ParsedFile, WorkflowModel> = {
  rules: [
    scriptInjection,
    pwnRequest,
    agentInjection,
    envInjection,
    artifactPoisoning,
    compromisedAction,
    hardcodedCredentials,
    invalidYaml,
    invalidLock,
    unknownKey,
    missingKey,
    conflictingKeys,
    invalidValue,
    invalidId,
    invalidSchedule,
    invalidFilter,
    invalidMatrix,
    invalidNeeds,
    invalidExpression,
    unavailableContext,
    undefinedProperty,
    invalidCall,
    forbiddenAction,
    unpinnedAction,
    missingPermissions,
    vulnerableAction,
    typosquatAction,
    spoofableActor,
    unsoundCondition,
    excessivePermissions,
    cachePoisoning,
    tokenInArtifact,
    secretsExposure,
    secretsInherit,
    insecureCommands,
    selfHostedRunner,
    unpinnedImage,
    dependabotExecution,
    insecureUrl,
    dangerousTrigger,
    persistedCredentials,
    remoteScript,
    unpinnedTool,
    broadAppToken,
    trustedPublishing,
    dependabotCooldown,
    debugLogging,
    obfuscation,
    hygiene,
    impostorCommit,
    repoJacking,
    refMismatch,
    unmaintainedAction,
  ],
  reads: 'project',
  wants: (path) => findFileKind(path) !== undefined,
  read: parseFile,
  async model(files, repository) {
    const project = await linkProject(files, repository);
    const { github, base } = repository;
    if (!github) return { ...project, facts: await analyseWorkflows(project), online: undefined };
    const analysis = await (await import('./online-flow.js')).analyseOnline(project, base, github);
    if (github.followsOnly) return { ...project, ...analysis, online: undefined };
    const online = await (await import('./online.js')).lookUpReferences(project, base, github);
    return { ...project, ...analysis, online };
  },
  inventory: async (model) => (await import('./inventory.js')).listWorkflowComponents(model),
  reviseBase: ({ revisedBase }) => revisedBase,
  limitHits: ({ limitHits, steps, facts }) => [
    ...limitHits,
    ...listScriptLimitHits(steps),
    ...new Map(facts.limitHits.map((hit) => [JSON.stringify([locate(hit.at), hit.message]), hit])).values(),
  ],
};
