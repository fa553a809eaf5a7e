/** JSON in which a string written as `⟦text⟧` is marked with its quotes, and `⟦true⟧` is marked as a boolean. */
export const json = (value) =>
  JSON.stringify(value, undefined, 2).replaceAll('"⟦true⟧"', '⟦true⟧').replaceAll('"⟦', '⟦"').replaceAll('⟧"', '"⟧');

export const server = (definition, path = '.mcp.json') => ({ [path]: json({ mcpServers: { docs: definition } }) });

export const launch = (command, ...args) => server({ command, args });

export const claude = (settings, path = '.claude/settings.json') => ({ [path]: json(settings) });

export const codex = (...lines) => ({ '.codex/config.toml': `${lines.join('\n')}\n` });
