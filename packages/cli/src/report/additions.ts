/** The commands whose results a run's folder keeps for its report, besides the evidence. */
export const EXTRAS = ["forecast", "curve", "responses", "facts"] as const;

/** What `report --with` can compute. */
export const ADDITIONS = [...EXTRAS, "evidence"] as const;

export type Addition = (typeof ADDITIONS)[number];
