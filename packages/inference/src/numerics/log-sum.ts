export function logSumExp(logs: ArrayLike<number>): number {
  let [top, total] = [-Infinity, 0];
  for (let i = 0; i < logs.length; i++) top = Math.max(top, logs[i]);
  if (!Number.isFinite(top)) return top;
  for (let i = 0; i < logs.length; i++) total += Math.exp(logs[i] - top);
  return top + Math.log(total);
}
