import { broadAccess } from './rules/broad-access.js';
import { broadApproval } from './rules/broad-approval.js';
import { endpointOverride } from './rules/endpoint-override.js';
import { hiddenUnicode } from './rules/hidden-unicode.js';
import { injectedInstruction } from './rules/injected-instruction.js';
import { insecureTransport } from './rules/insecure-transport.js';
import { invalidConfig } from './rules/invalid-config.js';
import { plaintextCredential } from './rules/plaintext-credential.js';
import { riskyHook } from './rules/risky-hook.js';
import { riskyScript } from './rules/risky-script.js';
import { throwawayHost } from './rules/throwaway-host.js';
import { unpinnedServer } from './rules/unpinned-server.js';
import { unreadProgram } from './rules/unread-program.js';
import { unsafeInput } from './rules/unsafe-input.js';

export const RULES = [
  unpinnedServer,
  plaintextCredential,
  insecureTransport,
  broadApproval,
  broadAccess,
  endpointOverride,
  riskyHook,
  riskyScript,
  unsafeInput,
  unreadProgram,
  throwawayHost,
  hiddenUnicode,
  injectedInstruction,
  invalidConfig,
];
