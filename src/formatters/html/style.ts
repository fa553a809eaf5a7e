export const STYLE = `
:root { color-scheme: light dark; --text: #1f2328; --soft: #59636e; --line: #d1d9e0; --page: #fff; --panel: #f6f8fa;
  --link: #0969da; --error: #cf222e; --warn: #9a6700; --info: #6e7781; }
@media (prefers-color-scheme: dark) {
  :root { --text: #f0f6fc; --soft: #9198a1; --line: #3d444d; --page: #0d1117; --panel: #151b23;
    --link: #4493f8; --error: #f85149; --warn: #d29922; --info: #8b949e; }
}
* { box-sizing: border-box; }
[hidden] { display: none !important; }
body { max-width: 76rem; margin: 0 auto; padding: 1.5rem; background: var(--page); color: var(--text);
  font: 15px/1.5 system-ui, sans-serif; }
h1 { margin: 0; font-size: 1.5rem; }
h2 { margin: 1.5rem 0 0.5rem; font-size: 1.05rem; }
a { color: var(--link); }
code, .place { font: 0.87em ui-monospace, monospace; }
.soft, summary { color: var(--soft); }
.error { color: var(--error); } .warn { color: var(--warn); } .info { color: var(--info); }
.totals { display: flex; flex-wrap: wrap; gap: 0.75rem; margin: 1rem 0; }
.totals div { flex: 1 1 8rem; padding: 0.6rem 1rem; border: 1px solid var(--line); border-radius: 6px; }
.totals b { display: block; font-size: 1.7rem; line-height: 1.2; }
.gaps { padding: 0.5rem 1rem 0.5rem 2rem; border-left: 4px solid var(--warn); background: var(--panel); overflow-wrap: anywhere; }
.charts { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr)); gap: 0 2rem; }
.chart { max-height: 21rem; overflow-y: auto; }
.bar { display: grid; grid-template-columns: minmax(0, 1.1fr) 1fr 3rem; gap: 0.6rem; align-items: center; width: 100%;
  padding: 0.15rem 0.3rem; border: 0; background: none; color: inherit; font: inherit; text-align: left; cursor: pointer; }
.bar:hover, .bar[aria-pressed='true'] { background: var(--panel); }
.bar[aria-pressed='true'] { font-weight: 600; }
.bar span { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.bar span:last-child { text-align: right; }
.bar svg { width: 100%; height: 0.8rem; fill: currentColor; }
form { display: flex; flex-wrap: wrap; gap: 0.5rem; align-items: center; margin-bottom: 0.75rem; }
select, input, form button, #more { max-width: 100%; padding: 0.35rem 0.6rem; border: 1px solid var(--line);
  border-radius: 6px; background: var(--panel); color: inherit; font: inherit; }
input { flex: 1 1 12rem; }
#findings { margin: 0 0 1rem; padding: 0; list-style: none; }
#findings > li { display: grid; grid-template-columns: 5rem minmax(0, 1fr); padding: 0.6rem 0;
  border-top: 1px solid var(--line); overflow-wrap: anywhere; content-visibility: auto; contain-intrinsic-size: auto 6rem; }
#findings p { margin: 0.1rem 0; }
summary { cursor: pointer; }
`;
