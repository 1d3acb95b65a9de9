/** Averages many series over their first steps, joining the dates by straight lines. */
export class RunningAverage {
  /** By span, then by series. Each is ready once the values have reached the end of its span. */
  readonly averages: Float64Array[];
  /** The values are needed at the steps from 0 to this. */
  readonly lastStep: number;
  private readonly integral: Float64Array;
  private readonly previous: Float64Array;

  /** `spans` are in steps, and need not be whole. */
  constructor(
    private readonly spans: number[],
    width: number,
  ) {
    this.averages = spans.map(() => new Float64Array(width));
    this.lastStep = Math.ceil(Math.max(...spans));
    this.integral = new Float64Array(width);
    this.previous = new Float64Array(width);
  }

  /** Step 0 begins afresh. */
  add(step: number, values: Float64Array): void {
    const { integral, previous } = this;
    this.spans.forEach((span, m) => {
      if (Math.ceil(span) !== step) return;
      const [part, average] = [span - step + 1, this.averages[m]];
      if (step === 0) return average.set(values);
      for (let i = 0; i < values.length; i++) {
        const height = previous[i] + (part * (values[i] - previous[i])) / 2;
        average[i] = (integral[i] + part * height) / span;
      }
    });
    if (step === 0) integral.fill(0);
    else for (let i = 0; i < values.length; i++) integral[i] += (previous[i] + values[i]) / 2;
    previous.set(values);
  }
}
