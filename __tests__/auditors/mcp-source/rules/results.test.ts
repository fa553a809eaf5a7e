import { debugTool } from '../../../../src/auditors/mcp-source/rules/debug-tool.js';
import { errorLeak } from '../../../../src/auditors/mcp-source/rules/error-leak.js';
import { unstructuredOutput } from '../../../../src/auditors/mcp-source/rules/unstructured-output.js';
import { testRule } from '../../../support/rule-tester.js';
import { cs, go, py, ts } from '../servers.js';

testRule(errorLeak, [
  ['reports a stack', ts('try { work(); } catch (error) { return { content: [{ text: ⟦error.stack⟧ }] }; }')],
  [
    'accepts a logged stack',
    ts('try { work(); } catch (error) { console.error(error.stack); return `${error} ${error.message}`; }'),
  ],
  [
    'accepts a stack that is only a field of what is thrown',
    ts('try { work(); } catch (error) { throw new Failure(error.stack); }', {
      around: 'class Failure extends Error { constructor(cause) { this.cause = cause; } }',
    }),
  ],
  ['reports a trace in a thrown message', py('raise ValueError(⟦traceback.format_exc()⟧)')],
  ['reports a traceback', py('return {"error": ⟦traceback.format_exc()⟧}')],
  ['reports ToString', cs('try { return Work(); } catch (Exception error) { return ⟦error.ToString()⟧; }')],
  [
    'reports an interpolated exception',
    cs('try { return Work(); } catch (Exception error) { return $"Failed: {⟦error⟧}"; }'),
  ],
  [
    'reports the message of any exception',
    cs('try { return Work(); } catch (Exception error) { return ⟦error.Message⟧; }'),
  ],
  [
    'reports a message that the SDK passes on',
    cs('try { return Work(); } catch (IOException e) { throw new McpException($"No: {⟦e.Message⟧}"); }'),
  ],
  [
    'accepts a message that the SDK withholds',
    cs('try { return Work(); } catch (Exception e) { throw new InvalidOperationException(e.Message); }'),
  ],
  [
    'accepts the message of a specific exception',
    cs('try { return Work(); } catch (ArgumentException error) { return error.Message; }'),
  ],
  ['reports debug.Stack', go('return mcp.NewToolResultError(string(⟦debug.Stack()⟧)), nil')],
]);

testRule(debugTool, [
  ['reports a spread environment', ts('return JSON.stringify({ ...⟦process.env⟧ });')],
  ['accepts one setting', ts('return JSON.stringify({ region: process.env.REGION });')],
  ['accepts one setting whose name is computed', ts('return process.env[nameOfSetting()];')],
  ['accepts the environment of a child', ts("return execSync('ls', { env: process.env });")],
  ['reports os.Environ', go('return mcp.NewToolResultText(strings.Join(⟦os.Environ()⟧, " ")), nil')],
  ['reports GetEnvironmentVariables', cs('return JsonSerializer.Serialize(⟦Environment.GetEnvironmentVariables()⟧);')],
]);

testRule(unstructuredOutput, [
  [
    'notes a response in prose',
    ts("const page = await (await fetch('https://example.com/')).text();\nreturn ⟦`The page says: ${page}`⟧;"),
  ],
  ['accepts serialised content', ts("return `Result: ${JSON.stringify({ text: fs.readFileSync('a') })}`;")],
  [
    'notes a file in Go',
    go('data, _ := os.ReadFile("a")\nreturn mcp.NewToolResultText(⟦fmt.Sprintf("Notes: %s", data)⟧), nil'),
  ],
  ['notes a file in C#', cs('return ⟦"Notes: " + File.ReadAllText("a")⟧;')],
]);
