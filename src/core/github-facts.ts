/** What the online rules may ask of GitHub. */
export interface GitHubFacts {
  /** What could not be checked, and why, as sentences for the report. */
  notes(): string[];
}
