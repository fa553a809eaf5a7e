import { describe, expect, jest, test } from '@jest/globals';
import { auditor } from '../../../src/auditors/mcp-source/index.js';
import { HOLE } from '../../../src/mcp/catalog/source-server.js';
import { scan, TS_HEADER } from './servers.js';

/** The definitions that are read from these files. */
async function read(files) {
  const model = jest.spyOn(auditor, 'model');
  await scan(files);
  const { servers } = await model.mock.results[0].value;
  model.mockRestore();
  return servers.flatMap(({ tools }) => tools.map(({ definition }) => definition));
}

const object = (properties, ...required) => ({ type: 'object', properties, ...(required.length > 0 && { required }) });
const string = (description) => ({ type: 'string', description });

describe('TypeScript', () => {
  const ts = (code) => read({ 'index.ts': TS_HEADER + code });

  test('reads zod schemas, through shared and derived ones', async () => {
    const tools = await ts(`
const paging = z.object({ limit: z.number().int().max(50).default(10), secret: z.string() }).omit({ secret: true });
server.registerTool('list_cats', {
  description: [${Array.from({ length: 30 }, (_, line) => `'Line ${line}.'`).join()}].join(' '),
  inputSchema: { ...paging.shape, home: z.string().describe('A street.'), sort: z.enum(['age', 'name']).optional() },
  outputSchema: z.object({ names: z.array(z.string()) }).extend({ total: z.number() }),
  annotations: { readOnlyHint: true },
}, async () => {});`);
    expect(tools).toEqual([
      {
        name: 'list_cats',
        description: Array.from({ length: 30 }, (_, line) => `Line ${line}.`).join(' '),
        inputSchema: object(
          {
            limit: { type: 'integer', maximum: 50, default: 10 },
            home: string('A street.'),
            sort: { type: 'string', enum: ['age', 'name'] },
          },
          'home',
        ),
        outputSchema: object(
          { names: { type: 'array', items: string() }, total: { type: 'number' } },
          'names',
          'total',
        ),
        annotations: { readOnlyHint: true },
      },
    ]);
  });

  test('reads each form of tool()', async () => {
    const tools = await ts(`
server.tool('a', async () => {});
server.tool('b', 'Bee.', { description: z.string() }, { destructiveHint: true }, async () => {});
server.tool('c', elsewhere, async () => {});`);
    expect(tools).toEqual([
      { name: 'a', inputSchema: { type: 'object' } },
      {
        name: 'b',
        description: 'Bee.',
        inputSchema: object({ description: string() }, 'description'),
        annotations: { destructiveHint: true },
      },
      { name: 'c', description: HOLE, inputSchema: HOLE, outputSchema: HOLE, annotations: HOLE },
    ]);
  });

  test('takes a dispatcher’s tools from its list, and leaves out a definition that nothing uses', async () => {
    const tools = await ts(`
const feed = { name: 'feed', description: 'Feeds.', inputSchema: { type: 'object', properties: { cat: { type: 'string' } } } };
const old = { name: 'old', description: 'Gone.', inputSchema: { type: 'object' } };
server.setRequestHandler('tools/list', () => ({ tools: [feed] }));
server.setRequestHandler('tools/call', ({ params }) => { if (params.name === 'feed') return run(); });`);
    expect(tools).toEqual([{ name: 'feed', description: 'Feeds.', inputSchema: object({ cat: string() }) }]);
  });

  test('does not give one tool what a costly helper built for another', async () => {
    const names = ['a', 'b', 'c', 'd'];
    const tools = await ts(`
function describe(text) { ${'work(1, 2, 3);'.repeat(300)} return { description: text }; }
${names.map((name) => `server.registerTool('${name}', describe('${name}!'), async () => {});`).join('\n')}`);
    expect(tools.map(({ description }) => description)).toEqual(names.map((name) => `${name}!`));
  });
});

describe('Python', () => {
  const header = `from enum import Enum
from typing import Annotated, Literal
from fastmcp import Context, FastMCP
from mcp.types import Tool, ToolAnnotations
from pydantic import BaseModel, Field
mcp = FastMCP("demo")
`;

  test('reads a signature, a docstring and the prefix of a mounted server', async () => {
    const tools = await read({
      'server.py': `${header}
class Size(str, Enum):
    SMALL = "small"
class Page(BaseModel):
    total: int
@mcp.tool(annotations=ToolAnnotations(read_only_hint=True))
def find(ctx: Context, home: Annotated[str, Field(description="A street.")], size: Size,
         age: int = Field(..., ge=0), sort: Literal["age"] | None = None) -> Page:
    """Finds cats.

    Args:
        home: Where.
    """
FastMCP("main").mount(mcp, "cats")`,
    });
    expect(tools).toEqual([
      {
        name: 'cats_find',
        description: 'Finds cats.\n\nArgs:\n    home: Where.',
        inputSchema: object(
          {
            home: string('A street.'),
            size: { enum: ['small'] },
            age: { type: 'integer', minimum: 0 },
            sort: { enum: ['age'] },
          },
          'home',
          'size',
          'age',
        ),
        outputSchema: object({ total: { type: 'integer' } }, 'total'),
        annotations: { readOnlyHint: true },
      },
    ]);
  });

  test('reads the schema of a model', async () => {
    const tools = await read({
      'server.py': `${header}
class Feed(BaseModel):
    cat: str = Field(description="Its name.")
    friends: list["Feed"] = Field(default_factory=list)
@mcp.list_tools()
def tools():
    return [Tool(name="feed", description="Feeds.", inputSchema=Feed.model_json_schema())]
@mcp.call_tool()
def call(name, arguments):
    if name == "feed":
        return print(arguments["cat"])`,
    });
    expect(tools).toMatchObject([
      { name: 'feed', inputSchema: object({ cat: string('Its name.'), friends: { type: 'array' } }, 'cat') },
    ]);
  });
});

describe('Go', () => {
  test('reads the builders of mcp-go, with their default hints', async () => {
    const tools = await read({
      'main.go': `package main
import "github.com/mark3labs/mcp-go/mcp"
import "github.com/mark3labs/mcp-go/server"
func add(s *server.MCPServer) {
  s.AddTool(mcp.NewTool("feed", mcp.WithDescription(t("FEED", "Feeds.")), mcp.WithDestructiveHintAnnotation(false),
    mcp.WithString("cat", mcp.Required(), mcp.Description("Its name."), mcp.Enum("Tom"))), handle)
  s.AddTool(mcp.NewTool("list", mcp.WithDescription("Lists."), withPaging()), handle)
}`,
    });
    expect(tools).toMatchObject([
      {
        description: 'Feeds.',
        inputSchema: object({ cat: { ...string('Its name.'), enum: ['Tom'] } }, 'cat'),
        annotations: { readOnlyHint: false, destructiveHint: false, idempotentHint: false, openWorldHint: true },
      },
      { description: 'Lists.', inputSchema: object({ [HOLE]: {} }), annotations: HOLE },
    ]);
  });

  test('reads a struct’s tags, and a schema that is added to', async () => {
    const tools = await read({
      'main.go': `package main
import (
  "github.com/google/jsonschema-go/jsonschema"
  "github.com/modelcontextprotocol/go-sdk/mcp"
)
type Input struct {
  Cat   string \`json:"cat" jsonschema:"its name, as on its collar"\`
  Grams int    \`json:"grams,omitempty"\`
  hidden string
}
func feed(ctx context.Context, req *mcp.CallToolRequest, in Input) (*mcp.CallToolResult, any, error) { return nil, nil, nil }
func main() {
  mcp.AddTool(s, &mcp.Tool{Name: "feed", Description: "Feeds."}, feed)
  schema := &jsonschema.Schema{Type: "object", Properties: map[string]*jsonschema.Schema{}}
  schema.Properties["page"] = &jsonschema.Schema{Type: "number"}
  mcp.AddTool(s, &mcp.Tool{Name: "list", InputSchema: schema, Annotations: &mcp.ToolAnnotations{Title: "List"}}, feed)
}`,
    });
    expect(tools).toEqual([
      {
        name: 'feed',
        description: 'Feeds.',
        inputSchema: object({ cat: string('its name, as on its collar'), grams: { type: 'integer' } }, 'cat'),
      },
      {
        name: 'list',
        inputSchema: object({ page: { type: 'number' } }),
        annotations: { title: 'List', readOnlyHint: false },
      },
    ]);
  });
});

test('C#: reads attributes, derives the name, and leaves out services', async () => {
  const tools = await read({
    'Tools.cs': `public partial class Tools {
  [McpServerTool(ReadOnly = true), Description("Finds cats.")]
  public async Task<string> FindCatsAsync(ICats cats, [Description("A street.")] string home, int limit = 5, CancellationToken stop = default) { return ""; }
  /// <summary>Feeds a cat.</summary>
  [McpServerTool(Name = "Feed")]
  public partial string Feed(string cat) { return ""; }
}`,
  });
  expect(tools).toEqual([
    {
      name: 'find_cats',
      description: 'Finds cats.',
      inputSchema: object({ home: string('A street.'), limit: { type: 'integer', default: 5 } }, 'home'),
      annotations: { readOnlyHint: true },
    },
    { name: 'Feed', description: HOLE, inputSchema: object({ cat: string(HOLE) }, 'cat') },
  ]);
});
