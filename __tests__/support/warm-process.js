// The child side of `runBundle`: runs an entry file of dist/ for each message, with that run's arguments, folder and
// environment, and answers with its exit code.
import { pathToFileURL } from 'node:url';

let runs = 0;

// Each run may add its own listeners.
for (const emitter of [process, process.stdout]) emitter.setMaxListeners(0);

process.on('message', async ({ entry, args, cwd, env }) => {
  const idleFolder = process.cwd();
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, env);
  process.argv = [process.execPath, entry, ...args];
  process.chdir(cwd);
  // The query makes Node evaluate the entry file again. What that file imports stays loaded.
  await import(`${pathToFileURL(entry)}?run=${++runs}`);
  // Windows cannot delete a folder that a process is in.
  process.chdir(idleFolder);
  process.send({ status: process.exitCode ?? 0 });
  process.exitCode = 0;
});
