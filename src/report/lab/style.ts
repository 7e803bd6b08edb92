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
svg { display: block; width: 100%; max-width: 680px; margin: auto auto 0; }
svg text { fill: var(--muted); font-size: 12px; }
svg .along { fill: var(--ink); }
.rule { stroke: var(--line); } .zero { stroke: var(--muted); }
polyline { fill: none; stroke: currentColor; stroke-width: 2; stroke-linejoin: round; }
polygon { fill: currentColor; opacity: .16; }
circle { fill: currentColor; stroke: var(--card); }
.scroll { overflow: auto; }
table { border-collapse: collapse; font-size: .87rem; }
.heat { width: 100%; border-collapse: separate; border-spacing: 2px; }
.heat th { padding: 2px 6px; font-weight: 500; color: var(--muted); vertical-align: bottom; }
.heat tbody th { width: 1%; text-align: right; vertical-align: middle; white-space: nowrap; }
.heat .along:not([colspan]) { text-align: right; }
.heat th.along { color: var(--ink); }
.heat tbody td { min-width: 38px; padding: 9px 2px; border-radius: 3px; color: #191c22; text-align: center; }
.heat tbody td.gap { color: var(--muted); }
.upright { display: inline-block; writing-mode: vertical-rl; rotate: 180deg; white-space: nowrap; }
.bars { display: grid; grid-template-columns: fit-content(38%) 1fr; align-items: center; gap: 8px 14px; font-size: .9rem; }
.bars small { display: block; color: var(--muted); }
.changes { grid-template-columns: fit-content(45%) 1fr auto; }
.figure { text-align: right; white-space: nowrap; }
.stack { display: flex; gap: 1px; height: 28px; overflow: hidden; border-radius: 4px; }
.stack span { container-type: inline-size; min-width: 0; overflow: hidden; color: var(--card); font-size: .8rem; line-height: 28px; text-align: center; }
@container (width < 46px) { .stack b { display: none; } }
.swing { position: relative; height: 26px; background: linear-gradient(var(--muted), var(--muted)) center / 1px 100% no-repeat; }
.swing span { position: absolute; top: 7px; bottom: 7px; }
.swing .noise { top: 1px; bottom: 1px; background: var(--line); opacity: .8; }
.real { background: var(--real); } .unsure { background: var(--c0); }
.rows .scroll { max-height: 80vh; border-radius: 10px; }
.rows table { width: 100%; }
.rows th, .rows td { padding: 6px 12px; border-bottom: 1px solid var(--line); text-align: right; }
.rows td { white-space: nowrap; }
.rows small { display: block; color: var(--muted); }
.rows th { position: sticky; top: 0; background: var(--card); vertical-align: bottom; }
.rows th::first-letter, .along::first-letter { text-transform: uppercase; }
.rows .words { text-align: left; }
@media print { body { background: none; } * { print-color-adjust: exact; } .rows .scroll { max-height: none; } }
`;
