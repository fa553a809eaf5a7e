import { invalidLockfile, invalidPackage, mergeConflict } from './broken-files.js';
import { insecureHttp } from './insecure-http.js';
import { missingIntegrity, weakIntegrity } from './integrity.js';
import { mutableGit, unboundedVersion } from './loose-requests.js';
import { conflict, managerMismatch } from './managers.js';
import { outOfSync } from './out-of-sync.js';
import { staleEntry } from './stale-entry.js';
import { tarballMismatch } from './tarball-mismatch.js';
import { unexpectedHost } from './unexpected-host.js';

export const RULES = [
  conflict,
  insecureHttp,
  tarballMismatch,
  unexpectedHost,
  missingIntegrity,
  weakIntegrity,
  outOfSync,
  staleEntry,
  mergeConflict,
  invalidLockfile,
  invalidPackage,
  unboundedVersion,
  mutableGit,
  managerMismatch,
];
