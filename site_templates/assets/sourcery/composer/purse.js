// Energy and mana, reckoned as resources.py does. `sorts` has all that can pay for a vanilla cost.

const usable = (sorts, held, name) => (sorts[name] ?? [name]).reduce((sum, sort) => sum + (held[sort] ?? 0), 0);

export const canPay = (sorts, held, cost) =>
  Object.keys(cost).every((name) => usable(sorts, held, name) >= usable(sorts, cost, name));

export function added(one, other) {
  const sum = { ...one };
  for (const [name, amount] of Object.entries(other)) sum[name] = (sum[name] ?? 0) + amount;
  return sum;
}

/** A vanilla cost takes vanilla, and then whatever there is most of. */
export function paid(sorts, held, cost) {
  const left = { ...held };
  const most = (name) => sorts[name].reduce((best, sort) => ((left[sort] ?? 0) > (left[best] ?? 0) ? sort : best));
  for (const name of Object.keys(cost).sort((one, other) => (one in sorts) - (other in sorts))) {
    for (let due = cost[name]; due > 0; due--) left[left[name] ? name : most(name)] -= 1;
  }
  return Object.fromEntries(Object.entries(left).filter(([, amount]) => amount));
}
