const RULES = `
& { container-type: inline-size; background: white; color: #1a1a1a;
  font: 16px/1.45 Charter, "Bitstream Charter", Cambria, Georgia, serif; overflow-wrap: anywhere; }
& h1 { font-size: 1.8em; line-height: 1.2; margin: 0.6em 0 0.4em; }
& h2 { font-size: 1.25em; margin: 1.8em 0 0.6em; border-bottom: 1px solid #ccc; break-after: avoid; }
& article + article { margin-top: 4em; break-before: page; }
& p, & dd { white-space: pre-line; }
& a { color: #0072b2; }
& nav { display: flex; flex-wrap: wrap; gap: 0.2em 1.2em; margin: 0.8em 0; }
& .about, & footer { color: #555; font-size: 0.9em; }
& footer { margin-top: 3em; }
& .sound, & .warning { padding: 0.5em 0.8em; border-left: 5px solid #0072b2; background: #eef5fa; }
& .warning { border: 2px solid #d55e00; border-left-width: 10px; background: #fdf0e6; font-weight: bold; }
& .label { font-style: italic; margin: 1.1em 0 0.4em; break-after: avoid; }

& math { font-family: "Latin Modern Math", "Cambria Math", "STIX Two Math", "Noto Sans Math",
  "DejaVu Math TeX Gyre", math; font-size: 1.08em; overflow-wrap: normal; }
& mtd { padding: 0.2em 0.4em; }
& .tml-left { text-align: left; text-align: -webkit-left; }
& .tml-right { text-align: right; text-align: -webkit-right; }
& .aligned { display: grid; grid-template-columns: max-content max-content; gap: 0.5em 0;
  align-items: baseline; }
& .aligned > :nth-child(odd) { text-align: right; min-width: 9em; }
& .aligned, & .formula, & .scroll { overflow: auto hidden; padding: 0.3em 0;
  /* A shadow at the right edge, which goes once there is no more to scroll to. */
  background: linear-gradient(white, white) right / 14px 100% no-repeat local,
    linear-gradient(to left, #0004, #0000) right / 12px 100% no-repeat scroll; }
& .formula math { width: max-content; margin: 0; font-size: 1em; }

& .table { margin: 1em 0; }
& table { border-collapse: collapse; border-block: 2px solid; font-size: 0.85em; white-space: nowrap;
  font-variant-numeric: tabular-nums lining-nums; }
& th { border-bottom: 1px solid; }
& th, & td { padding: 0.12em 0.55em; text-align: right; }
& .left { text-align: left; }
& .prose { padding-left: 1.5em; }
& .prose li + li { border-top: 1px solid #e6e6e6; }
& dl { display: grid; grid-template-columns: max-content minmax(0, 1fr); gap: 0.15em 1em; margin: 0.6em 0; }
& dt { color: #555; font-style: italic; }
& dd { margin: 0; }

& > :first-child { counter-reset: figure; }
& figure { margin: 1.6em 0; counter-increment: figure; }
& figcaption { font-size: 0.9em; break-inside: avoid; break-after: avoid; }
& figcaption::before { content: "Figure " counter(figure) ". "; font-weight: bold; }
& .legend { display: flex; flex-wrap: wrap; gap: 0.1em 1.3em; margin: 0.5em 0; break-after: avoid;
  font: 12px Helvetica, Arial, sans-serif; }
& .legend svg { margin-right: 0.4em; vertical-align: -2px; }
& .grid { display: grid; grid-template-columns: repeat(4, minmax(0, 1fr)); }
& .grid > svg, & .stack > svg { display: block; width: 100%; height: auto; }
& .stack > .narrow { display: none; }
& tr, & .prose li, & .grid > svg, & .stack > svg { break-inside: avoid; }
& figure:not(:has(svg:nth-child(13))) { break-inside: avoid; }

@container (max-width: 680px) {
  & .grid { grid-template-columns: repeat(3, minmax(0, 1fr)); }
}
@container (max-width: 540px) {
  & .grid { grid-template-columns: repeat(2, minmax(0, 1fr)); }
  & .stack > .narrow { display: block; }
  & .stack > .wide { display: none; }
  & .aligned, & .formula { font-size: 0.85em; }
  & .aligned > :nth-child(odd) { min-width: 0; }
  & dl { display: block; }
}
@media print {
  & { font-size: 10pt; print-color-adjust: exact; }
  & nav { display: none; }
  & .grid { grid-template-columns: repeat(4, minmax(0, 1fr)); }
  & .aligned, & .formula, & .scroll { overflow: visible; background: none; }
  & .equations, & .formula { container-type: inline-size; }
  & .aligned, & .formula math { font-size: min(1em, 95cqw / var(--ems)); }
  & th, & td { padding-inline: 0.35em; }
}
`;

/** Every rule applies only inside an element of the class `tenor-report`. */
export const STYLESHEET = RULES.replaceAll("&", ".tenor-report");
