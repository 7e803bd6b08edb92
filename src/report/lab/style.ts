/** Orange is the attacker's and blue the defender's, which stay apart in every common kind of colour blindness. */
export const STYLE = `
:root { color-scheme: light dark; --page: #f4f2ed; --card: #fff; --ink: #191c22; --muted: #5c5f67; --line: #e1ddd3;
  --c0: #73716b; --c1: #c2480c; --c2: #946b00; --c3: #a3284f; --c4: #2064bd; --c5: #0d7f86; --c6: #173a70; --c7: #7a3fd1; --c8: #3d414a;
  --real: var(--c7); }
@media screen and (prefers-color-scheme: dark) {
  :root { --page: #111318; --card: #1b1e25; --ink: #eeece6; --muted: #a6abb6; --line: #363c48;
    --c0: #9aa0ab; --c1: #f58a4b; --c2: #e6c566; --c3: #ff97ab; --c4: #5f9fee; --c5: #4cc8cf; --c6: #b5d2f7; --c7: #c3a2ff; --c8: #d8d6d0; }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--ink); font: 15px/1.45 system-ui, sans-serif; font-variant-numeric: tabular-nums; }
main { max-width: 1180px; margin: auto; padding: 32px 16px 48px; }
h1 { margin: 2px 0 6px; font-size: 1.75rem; line-height: 1.2; overflow-wrap: anywhere; }
h2 { margin: 32px 0 6px; font-size: 1.15rem; }
p { margin: 0 0 12px; color: var(--muted); }
.eyebrow { margin: 0; font-size: .78rem; font-weight: 600; letter-spacing: .07em; text-transform: uppercase; }
.warning { padding: 10px 14px; border-left: 4px solid var(--c2); border-radius: 4px; background: var(--card); color: var(--ink); }
.notes { margin: 0; padding-left: 20px; max-width: 90ch; }
.figures { display: flex; flex-wrap: wrap; gap: 16px; margin: 20px 0 12px; }
figure, .rows { margin: 0; min-width: 0; border: 1px solid var(--line); border-radius: 10px; background: var(--card); }
figure { display: flex; flex: 1 1 440px; flex-direction: column; padding: 16px 18px; break-inside: avoid; }
.wide { flex-basis: 100%; }
figcaption { font-weight: 650; }
.key { display: flex; flex-wrap: wrap; align-items: center; gap: 2px 14px; margin: 4px 0 10px; padding: 0; list-style: none; color: var(--muted); font-size: .85rem; }
.key i { display: inline-block; width: 11px; height: 11px; margin-right: 6px; border-radius: 3px; background: currentColor; vertical-align: -1px; }
.key b { width: 130px; height: 10px; margin: 0 -6px; border-radius: 5px; }
.chart { margin-top: auto; }
.chart svg { width: 100%; overflow: visible; }
.chart > div { margin: auto; }
.narrow { display: none; }
@media screen and (width < 640px) { .narrow { display: block; } .broad { display: none; } }
.scroll { overflow: auto; }
table { border-collapse: collapse; font-size: .87rem; }
.changes { display: grid; grid-template-columns: fit-content(45%) 1fr auto; align-items: center; gap: 8px 14px; font-size: .9rem; }
.changes small { display: block; color: var(--muted); }
.swing { color: var(--c0); }
.figure { text-align: right; white-space: nowrap; }
.rows .scroll { max-height: 80vh; border-radius: 10px; }
.rows table { width: 100%; }
.rows th, .rows td { padding: 6px 12px; border-bottom: 1px solid var(--line); text-align: right; }
.rows td { white-space: nowrap; }
.rows small { display: block; color: var(--muted); }
.rows th { position: sticky; top: 0; background: var(--card); vertical-align: bottom; }
.rows th::first-letter { text-transform: uppercase; }
.rows .words { text-align: left; }
@media print { body { background: none; } * { print-color-adjust: exact; } .rows .scroll { max-height: none; } }
`;
