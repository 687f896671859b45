// Secret orders as a sheet of numbers, judged and written as ledger/order_sheet.py does.
// Orders are a Map from a box's name to a BigInt, since a weighted sum can outgrow a Number.

export const figure = (number) => number.toLocaleString("en");

export function total({ boxes }, { weights, counting, flat }, orders) {
  let sum = 0n;
  for (const { name, blank } of boxes.filter(({ name }) => Object.hasOwn(weights, name))) {
    const value = orders.get(name) ?? BigInt(blank);
    sum += BigInt(weights[name]) * (counting && value > 1n ? 1n : value);
  }
  for (const [name, extra] of Object.entries(flat)) {
    if (orders.get(name)) sum += BigInt(extra);
  }
  return sum;
}

/** The first thing wrong with them, if any: its `reason`, and the `names` of the boxes to blame. */
export function fault(sheet, orders) {
  for (const { name, title, least, most } of sheet.boxes.filter(({ name }) => orders.has(name))) {
    const value = orders.get(name);
    if (value < least || value > most) {
      return {
        reason: `${title} can't be ${figure(value)}. Use ${figure(least)} to ${figure(most)}.`,
        names: [name],
      };
    }
  }
  const names = [...orders.keys()];
  for (const cap of sheet.caps) {
    const sum = total(sheet, cap, orders);
    if (sum > cap.most) {
      const reason = `${cap.title} comes to ${figure(sum)}, and the most is ${figure(cap.most)}. ${cap.why}`;
      return {
        reason,
        names: names.filter((name) => Object.hasOwn(cap.weights, name) && cap.weights[name]),
      };
    }
    const mustReach = cap.may_be_zero ? sum > 0n : [...orders.values()].some(Boolean);
    if (mustReach && sum < cap.least) {
      const reason = `${cap.title} comes to ${figure(sum)}, and the least is ${figure(cap.least)}. ${cap.why}`;
      return { reason, names: Object.keys(cap.weights) };
    }
  }
  if (lines(orders).length > sheet.length) {
    return { reason: "These orders are too long to seal. Fill in fewer boxes.", names };
  }
  return null;
}

/** For orders with no fault. */
export function padded(sheet, orders) {
  const text = new Uint8Array(sheet.length).fill("\n".charCodeAt(0));
  text.set(lines(orders));
  return text;
}

function lines(orders) {
  return new TextEncoder().encode(
    [...orders].map(([name, value]) => `${name}: ${value}\n`).join(""),
  );
}
