export const STYLE = `
:root { color-scheme: light dark; --text: #1f2328; --soft: #59636e; --line: #d1d9e0; --page: #fff; --panel: #f6f8fa;
  --link: #0860ca; --error: #c21f2c; --warn: #8a5c00; --info: #59636e; --good: #1a7f37; }
@media (prefers-color-scheme: dark) {
  :root { --text: #f0f6fc; --soft: #9ea7b3; --line: #3d444d; --page: #0d1117; --panel: #151b23;
    --link: #58a6ff; --error: #ff7b72; --warn: #d29922; --info: #9ea7b3; --good: #3fb950; }
}
* { box-sizing: border-box; }
body { max-width: 72rem; margin: 0 auto; padding: 1.5rem clamp(0.75rem, 3vw, 1.5rem) 4rem; background: var(--page);
  color: var(--text); font: 15px/1.45 system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { margin: 0.1rem 0; font-size: clamp(1.3rem, 4vw, 1.75rem); line-height: 1.25; }
h2 { margin: 2.25rem 0 0.4rem; font-size: 1.2rem; }
h3 { margin: 1.1rem 0 0.3rem; font-size: 1rem; }
p { margin: 0.2rem 0; }
a { color: var(--link); }
code, .place { font: 0.87em ui-monospace, monospace; }
summary, button { cursor: pointer; }
:focus-visible { outline: 2px solid var(--link); outline-offset: 1px; }
.soft, [data-count] { color: var(--soft); font-weight: normal; }
.exploitable, .error { color: var(--error); } .warn { color: var(--warn); } .info { color: var(--info); } .good { color: var(--good); }
.badge { padding: 0 0.45rem; border: 1px solid; border-radius: 1rem; font-size: 0.8rem; font-weight: 600; white-space: nowrap; }

.tiles { display: grid; grid-template-columns: repeat(auto-fit, minmax(8.5rem, 1fr)); gap: 0.6rem; margin: 1rem 0; }
.tiles > * { padding: 0.5rem 0.8rem; border: 1px solid var(--line); border-radius: 6px; color: inherit; text-decoration: none; }
.tiles a:hover { background: var(--panel); }
.tiles b { display: block; font-size: 1.6rem; line-height: 1.2; }
.tiles small { display: block; color: var(--soft); }
.caveats { margin: 0.75rem 0; padding: 0.4rem 0.8rem; border-left: 4px solid var(--warn); background: var(--panel); list-style: none; }
nav { display: flex; flex-wrap: wrap; gap: 0.1rem 1.1rem; margin: 0.75rem 0; }
nav a { padding: 0.15rem 0; }
form { display: flex; flex-wrap: wrap; gap: 0.4rem 0.5rem; align-items: center; padding: 0.6rem; border-radius: 6px; background: var(--panel); }
select, [type=search], form button, .more button { min-width: 0; padding: 0.35rem 0.6rem; border: 1px solid var(--line);
  border-radius: 6px; background: var(--page); color: inherit; font: inherit; }
select { flex: 1 1 9.5rem; width: 9.5rem; }
[type=search] { flex: 3 1 9rem; width: 9rem; }
label { padding: 0.3rem; white-space: nowrap; }

.charts { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr)); gap: 0 2rem; align-content: start; }
.bars { display: grid; margin: 0.4rem 0 0.7rem; }
.bar { display: grid; grid-template-columns: minmax(0, 3fr) 1fr 2.5rem; gap: 0.6rem; align-items: center; padding: 0.2rem 0.3rem;
  border: 0; background: none; color: inherit; font: inherit; text-align: left; }
.bar:hover, .bar[aria-pressed='true'] { background: var(--panel); }
.bar[aria-pressed='true'] { font-weight: 600; }
.bar > span { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.bar > span:last-child { text-align: right; }
svg { display: block; width: 100%; height: 0.7rem; fill: currentColor; }
figure { margin: 0.5rem 0; }
figure svg { height: 3.5rem; margin-top: 0.3rem; border-bottom: 1px solid var(--line); }
figure rect:not(:last-child) { opacity: 0.45; }
figure p { display: flex; justify-content: space-between; font-size: 0.8rem; }

.rows { margin: 0; padding: 0; list-style: none; }
.rows > li { padding: 0.45rem 0; border-top: 1px solid var(--line); }
.finding, .group > details > summary { display: grid; grid-template-columns: 6.5rem minmax(0, 1fr); align-items: baseline; }
.level { justify-self: start; font-size: 0.87rem; font-weight: 600; }
.level.exploitable { padding: 0 0.4rem; border-radius: 4px; background: var(--error); color: var(--page); font-size: 0.8rem; }
#fixed .level { padding: 0; background: none; color: var(--soft); text-decoration: line-through; }
.finding summary { padding: 0.1rem 0; color: var(--soft); font-size: 0.87rem; }
.finding details > :not(summary) { margin-left: 1rem; }
.finding ol li { padding: 0.2rem 0; }
.group > details > summary > :last-child::before { content: '▸ ' / ''; }
.group > details[open] > summary > :last-child::before { content: '▾ ' / ''; }
.members { margin: 0.4rem 0 0 0.3rem; padding-left: 0.9rem; border-left: 3px solid var(--line); }
.plain { display: grid; grid-template-columns: minmax(0, 1fr) minmax(0, 1.4fr); gap: 0 1rem; }
.plain > :only-child { grid-column: 1 / -1; }
.plain button { padding: 0.1rem 0; border: 0; background: none; color: var(--link); font: inherit; font-weight: 600; text-align: left; }
.table { max-height: 32rem; overflow: auto; overflow-wrap: normal; }
table { min-width: 100%; border-collapse: collapse; }
th, td { padding: 0.3rem 1rem 0.3rem 0; border-top: 1px solid var(--line); text-align: left; }
@media (scripting: none) { form, .more { display: none; } }
@media (max-width: 40rem) {
  .finding, .plain, .group > details > summary { grid-template-columns: minmax(0, 1fr); }
}
`;
