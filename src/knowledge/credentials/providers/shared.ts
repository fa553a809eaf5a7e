// What the rows of several kinds share: sources, common shapes and reasons.

import type { ByteRange, Subject } from '../model.js';

export const BETTERLEAKS = "betterleaks' rules";
export const CREDSWEEPER = "CredSweeper's rules";
export const KINGFISHER = "Kingfisher's rules";
export const TITUS = "Titus's rules";
export const TRUFFLEHOG = "TruffleHog's detectors";
export const PUBLIC_CODE = 'public code that uses the service';

export const HEX_32 = /^[a-f\d]{32}$/;
export const HEX_40 = /^[a-f\d]{40}$/;

/** For a prefix too short to count unless the vendor is named in the lines around it. */
export const mentions =
  (vendor: RegExp) =>
  (subject: Subject, token: ByteRange): boolean =>
    vendor.test(subject.around(token));

export const OFTEN_SHIPPED = 'such keys are often put in pages and apps';
