/** Whether a rule id fits a pattern: an id, or a prefix followed by `*`, as in `secret/*`. */
export function matchesRule(pattern: string, id: string): boolean {
  return pattern.endsWith('*') ? id.startsWith(pattern.slice(0, -1)) : id === pattern;
}
