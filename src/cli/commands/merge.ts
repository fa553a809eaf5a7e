import { readUserFile } from '../../config/user-files.js';
import { UsageError } from '../../core/errors.js';
import { mergeReports } from '../../organisation/merge.js';
import { MAX_REPORT_BYTES, readStoredReport } from '../../organisation/stored-report.js';
import { defineCommand } from '../command.js';
import { finishOrganisation, ORGANISATION_FLAGS } from '../organisation-output.js';

export const command = defineCommand({
  usage: 'merge FILE... [flags]',
  description: 'Joins the JSON reports of `ci-guard org` or `ci-guard scan`. A missing shard or repository is exit 2.',
  maxOperands: Infinity,
  flags: ORGANISATION_FLAGS,
  run(values, files) {
    if (files.length === 0) throw new UsageError('Name the reports to join.');
    return finishOrganisation(
      mergeReports(files.map((file) => readStoredReport(readUserFile(file, 'the report', MAX_REPORT_BYTES)))),
      values,
    );
  },
});
