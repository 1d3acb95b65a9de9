/**
 * Views of each chain's first and second half, all of one length, so that drift within a chain
 * shows as disagreement. Draws in the middle are left out where a chain has more than that.
 */
export function splitChains<Chain extends Float64Array | Int32Array>(chains: Chain[]): Chain[] {
  const half = Math.floor(Math.min(...chains.map((chain) => chain.length)) / 2);
  return chains.flatMap(
    (chain) => [chain.subarray(0, half), chain.subarray(chain.length - half)] as Chain[],
  );
}

/** Views of `pooled`, cut to the lengths of `chains`. */
export function cutLike<Pooled extends Float64Array | Int32Array>(
  pooled: Pooled,
  chains: ArrayLike<number>[],
): Pooled[] {
  let end = 0;
  return chains.map(({ length }) => pooled.subarray(end, (end += length)) as Pooled);
}

export function pool(chains: Float64Array[]): Float64Array {
  const pooled = new Float64Array(chains.reduce((count, chain) => count + chain.length, 0));
  cutLike(pooled, chains).forEach((part, k) => part.set(chains[k]));
  return pooled;
}
