import { range } from "../collections";
import { autocovariances } from "./autocovariance";
import { mean } from "./moments";

/** From lag 0 up to `lags`, within chains of one length and averaged over them. NaN for constant draws. */
export function autocorrelations(chains: Float64Array[], lags: number): number[] {
  const at = autocovariances(chains, Float64Array.from(chains, mean));
  const variance = at(0);
  return range(Math.min(lags + 1, chains[0].length)).map((lag) => at(lag) / variance);
}
