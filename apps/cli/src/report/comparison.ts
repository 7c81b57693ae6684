import type { Engine } from '@claudeye/engine';
import { columns } from '../columns.ts';
import { counted, paint, percent, plain } from '../terminal.ts';

type Comparison = ReturnType<Engine['insights']['evals']['compare']>;
type Group = Comparison['groups'][number];

const dollars = new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD' });
const signed = new Intl.NumberFormat('en-US', {
  signDisplay: 'exceptZero',
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
});

const cost = (usd: number | null) => (usd === null ? '–' : dollars.format(usd));
const points = (share: number) => signed.format(share * 100);

const cells = (group: Group) => [
  plain(group.label),
  `${group.pass}/${group.pass + group.fail}`,
  percent(group.passRate),
  group.interval ? `${percent(group.interval.low)} to ${percent(group.interval.high)}` : '–',
  String(group.skipped),
  String(group.error),
  String(group.medianToolCalls ?? '–'),
  cost(group.costUsd),
];

/** What the group's difference from the baseline shows, and what may explain it. */
function conclusions(group: Group, baseline: Group): string[] {
  if (!group.difference) return [];
  const { finding, passRate: gap, sizesDiffer } = group.difference;
  const style = finding === 'better' ? 'green' : finding === 'worse' ? 'red' : 'dim';
  const figures = gap ? `, ${points(gap.estimate)} points (${points(gap.low)} to ${points(gap.high)})` : '';
  const lines = [
    `${plain(group.label)} against ${plain(baseline.label)}: ${paint(style, finding)}${figures}`,
  ];
  if (sizesDiffer) {
    const medians = `a median of ${group.medianToolCalls} tool calls against ${baseline.medianToolCalls}`;
    lines.push(paint('yellow', `  The sessions differ in size, which may explain a difference: ${medians}.`));
  }
  return lines;
}

function section({ name, by, groups, ungroupedCount, omittedGroupCount }: Comparison): string {
  const [baseline] = groups;
  const [head = '', ...rows] = columns([
    ['Group', 'Passed', 'Pass rate', '95% interval', 'Skipped', 'Errors', 'Median calls', 'Cost'],
    ...groups.map(cells),
  ]);
  const lines = baseline
    ? [paint('dim', head), ...rows, '', ...groups.flatMap((group) => conclusions(group, baseline))]
    : [];
  if (groups.length < 2)
    lines.push(`Nothing to compare: these sessions have ${baseline ? 'only one' : 'no'} ${by}.`);
  if (ungroupedCount > 0)
    lines.push(paint('dim', `Left out: ${counted(ungroupedCount, 'session')} with no ${by}.`));
  if (omittedGroupCount > 0)
    lines.push(paint('dim', `Not shown: ${counted(omittedGroupCount, 'smaller group')}.`));
  return [`${paint('bold', plain(name))} by ${by}`, ...lines.map((line) => line && `  ${line}`)].join('\n');
}

export const comparisonTable = (comparisons: Comparison[]) => comparisons.map(section).join('\n\n');
