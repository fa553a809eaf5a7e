import type { ZodType } from 'zod';
import type { AuditorName } from '../../auditors/index.js';
import { type AuditInput, auditInput, secretsInput } from './schemas.js';

interface Tool {
  readonly name: string;
  readonly title: string;
  readonly description: string;
  readonly inputSchema: ZodType<AuditInput>;
  /** All of them, when absent. */
  readonly auditors?: readonly AuditorName[];
}

export const TOOLS: readonly Tool[] = [
  {
    name: 'scan_repo',
    title: 'Audit the repository',
    description:
      'Audits workflows, secrets, environment variables, lockfiles, agent settings and MCP server code, new untracked files included. Use it after writing code and before a commit. It does not look up known vulnerabilities or read git history.',
    inputSchema: auditInput,
  },
  {
    name: 'check_env_drift',
    title: 'Check environment variables',
    description:
      'Compares the environment variables that code reads with env templates, Dockerfiles and Compose files. Use it when you add, rename or remove a variable. For credentials in source, use check_secret_leaks instead.',
    inputSchema: auditInput,
    auditors: ['env-drift'],
  },
  {
    name: 'audit_github_workflows',
    title: 'Audit GitHub workflows',
    description:
      'Finds script injection, unsafe triggers, unpinned actions and broad permissions in GitHub Actions. Use it when you edit a workflow or an action.yml. For any other file, use scan_repo instead.',
    inputSchema: auditInput,
    auditors: ['workflows'],
  },
  {
    name: 'check_secret_leaks',
    title: 'Check for secrets',
    description:
      'Locates tokens, private keys and passwords in the working tree or the staged files, and gives their places only, never a value. Use it to clear a change for commit. It does not test whether a credential works.',
    inputSchema: secretsInput,
    auditors: ['secrets'],
  },
];
