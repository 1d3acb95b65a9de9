// For pages that show a fit. Nothing under this folder imports from Node.
export { type Digest, digestFit, type ReportedFit } from "./digest";
export type { Extras } from "./extras";
export { traceFigure } from "./html/chart";
export { renderMath } from "./html/math";
export { renderSection, renderVerdict } from "./html/section";
export { STYLESHEET } from "./html/stylesheet";
export type { Section } from "./parts";
export { fitSections } from "./sections/fit-sections";
