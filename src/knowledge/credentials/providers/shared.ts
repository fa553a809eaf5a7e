// What the rows of several kinds share: sources, common shapes and reasons.

export const BETTERLEAKS = "betterleaks' rules";
export const CREDSWEEPER = "CredSweeper's rules";
export const KINGFISHER = "Kingfisher's rules";
export const TITUS = "Titus's rules";
export const TRUFFLEHOG = "TruffleHog's detectors";
export const PUBLIC_CODE = 'public code that uses the service';

export const HEX_32 = /^[a-f\d]{32}$/;
export const HEX_40 = /^[a-f\d]{40}$/;

export const OFTEN_SHIPPED = 'such keys are often put in pages and apps';
