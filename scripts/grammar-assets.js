/** Files that go beside the bundle as they are, as `[path in dist, content]` pairs. */
export function grammarAssets() {
  return [];
}
