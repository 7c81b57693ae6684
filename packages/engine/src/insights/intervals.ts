/** The normal quantile of a two-sided 95% interval. */
const Z = 1.959963984540054;

export interface Interval {
  low: number;
  high: number;
}

/** At least one of `pass` and `fail` is above zero. */
interface Sample {
  pass: number;
  fail: number;
}

/** Wilson's score interval for a pass rate, which stays sound for small samples and at 0% and 100%. */
export function wilson({ pass, fail }: Sample): Interval {
  const n = pass + fail;
  const centre = pass + Z ** 2 / 2;
  const spread = Z * Math.sqrt((pass * fail) / n + Z ** 2 / 4);
  return {
    low: pass === 0 ? 0 : (centre - spread) / (n + Z ** 2),
    high: fail === 0 ? 1 : (centre + spread) / (n + Z ** 2),
  };
}

/** The rate of `a` less that of `b`, with Newcombe's hybrid score interval (his method 10). */
export function newcombe(a: Sample, b: Sample): Interval & { estimate: number } {
  const [rateA, rateB] = [a.pass / (a.pass + a.fail), b.pass / (b.pass + b.fail)];
  const [ofA, ofB] = [wilson(a), wilson(b)];
  const estimate = rateA - rateB;
  return {
    estimate,
    low: estimate - Math.hypot(rateA - ofA.low, ofB.high - rateB),
    high: estimate + Math.hypot(ofA.high - rateA, rateB - ofB.low),
  };
}
