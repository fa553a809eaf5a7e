/** JSON in which a string written as `⟦text⟧` is marked with its quotes, and `⟦true⟧` is marked as a boolean. */
export const json = (value) =>
  JSON.stringify(value, undefined, 2).replaceAll('"⟦true⟧"', '⟦true⟧').replaceAll('"⟦', '⟦"').replaceAll('⟧"', '"⟧');

export const server = (definition, path = '.mcp.json') => ({ [path]: json({ mcpServers: { docs: definition } }) });

export const launch = (command, ...args) => server({ command, args });

export const claude = (settings, path = '.claude/settings.json') => ({ [path]: json(settings) });

export const codex = (...lines) => ({ '.codex/config.toml': `${lines.join('\n')}\n` });

export const hook = (command) => claude({ hooks: { Stop: [{ hooks: [{ type: 'command', command }] }] } });

export const skill = (files, text = 'Write the report.\n') => ({
  'skills/report/SKILL.md': text,
  ...Object.fromEntries(Object.entries(files).map(([name, content]) => [`skills/report/${name}`, content])),
});
