import { agentInjection } from './agent-injection.js';
import { artifactPoisoning } from './artifact-poisoning.js';
import { broadAppToken } from './broad-app-token.js';
import { cachePoisoning } from './cache-poisoning.js';
import { persistedCredentials, tokenInArtifact } from './checkout-token.js';
import { dangerousTrigger } from './dangerous-trigger.js';
import { dependabotCooldown, dependabotExecution } from './dependabot.js';
import { insecureUrl, remoteScript } from './downloads.js';
import { envInjection } from './env-injection.js';
import { forbiddenAction } from './forbidden-action.js';
import { hygiene } from './hygiene.js';
import { invalidYaml } from './invalid-yaml.js';
import { compromisedAction, vulnerableAction } from './known-bad-actions.js';
import { obfuscation } from './obfuscation.js';
import { impostorCommit, refMismatch, repoJacking, unmaintainedAction } from './online.js';
import { excessivePermissions, missingPermissions } from './permissions.js';
import { unpinnedAction, unpinnedImage } from './pinning.js';
import { pwnRequest } from './pwn-request.js';
import { debugLogging, insecureCommands } from './runner-settings.js';
import { scriptInjection } from './script-injection.js';
import { hardcodedCredentials, secretsExposure, secretsInherit } from './secrets.js';
import { selfHostedRunner } from './self-hosted-runner.js';
import { spoofableActor } from './spoofable-actor.js';
import { trustedPublishing } from './trusted-publishing.js';
import { typosquatAction } from './typosquat-action.js';
import { unpinnedTool } from './unpinned-tool.js';
import { unsoundCondition } from './unsound-condition.js';

export const RULES = [
  scriptInjection,
  pwnRequest,
  agentInjection,
  envInjection,
  artifactPoisoning,
  compromisedAction,
  hardcodedCredentials,
  invalidYaml,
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
];
