export { FAMILIES as FAMILY_SIGNS } from "./distributions";
export { nameToLatex } from "./names";
export { type Equation, type EquationGroup, expressionToLatex, typesetModel } from "./statements";
export { textToLatex } from "./text";
