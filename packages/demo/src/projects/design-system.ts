import type { Project } from '../project.ts';
import { typescript } from '../stacks.ts';

export const designSystem: Project = {
  name: 'design-system',
  stack: typescript,
  testCount: 431,
  nouns: ['token', 'theme', 'icon', 'palette', 'breakpoint', 'preset'],
  dependencies: [
    { name: 'storybook', from: '8.6.14', to: '9.1.3' },
    { name: 'typescript', from: '5.6.3', to: '5.9.2' },
    { name: 'tailwindcss', from: '3.4.17', to: '4.1.12' },
  ],
  bugs: [
    {
      subject: "the menu's stuck arrow keys",
      title: 'Wrap keyboard focus in the menu',
      symptom: 'Pressing the up arrow on the first menu item loses focus altogether.',
      cause: '`%` keeps the sign in JavaScript, so the index becomes -1.',
      remedy: 'The length is added before taking the remainder.',
      file: 'src/menu/focus.ts',
      symbol: 'nextIndex',
      before:
        'export function nextIndex(at: number, step: number, length: number) {\n  return (at + step) % length;\n}',
      after:
        'export function nextIndex(at: number, step: number, length: number) {\n  return (at + step + length) % length;\n}',
      test: { name: 'wraps to the last item', call: 'nextIndex(0, -1, 5)', expected: '4', actual: '-1' },
    },
    {
      subject: 'low-contrast badges in dark mode',
      title: 'Pick badge text colour by contrast ratio',
      symptom: 'Amber badges have white text in dark mode and fail the accessibility audit.',
      cause: "The text colour follows the theme instead of the badge's own background.",
      remedy: 'Whichever of black and white contrasts more is used.',
      file: 'src/badge/color.ts',
      symbol: 'textColor',
      before:
        'export function textColor(background: Color, theme: Theme) {\n  return theme.dark ? WHITE : BLACK;\n}',
      after:
        'export function textColor(background: Color, theme: Theme) {\n  return contrast(background, WHITE) > contrast(background, BLACK) ? WHITE : BLACK;\n}',
      test: {
        name: 'amber gets dark text',
        call: 'textColor(amber, dark)',
        expected: 'BLACK',
        actual: "'#ffffff'",
      },
    },
    {
      subject: "the date picker's off-by-one day",
      title: 'Parse date picker values as local dates',
      symptom: 'Picking 3 March shows 2 March for anyone west of Greenwich.',
      cause: 'A bare ISO date is parsed as midnight UTC and then shown in local time.',
      remedy: 'The value is parsed as local midnight.',
      file: 'src/date-picker/parse.ts',
      symbol: 'parseDay',
      before: 'export function parseDay(iso: string) {\n  return new Date(iso);\n}',
      after: "export function parseDay(iso: string) {\n  return new Date(iso.concat('T00:00'));\n}",
      test: {
        name: 'keeps the day in any zone',
        call: "parseDay('2026-03-03').getDate()",
        expected: '3',
        actual: '2',
      },
    },
    {
      subject: 'tooltips clipped at the window edge',
      title: 'Keep tooltips inside the viewport',
      symptom: 'Tooltips on the last table column are cut off at the right of the window.',
      cause: 'The tooltip is centred on its anchor with no regard for the viewport.',
      remedy: 'Its position is clamped, with an 8px margin.',
      file: 'src/tooltip/place.ts',
      symbol: 'leftEdge',
      before:
        'export function leftEdge(anchor: number, width: number, viewport: number) {\n  return anchor - width / 2;\n}',
      after:
        'export function leftEdge(anchor: number, width: number, viewport: number) {\n  return clamp(anchor - width / 2, MARGIN, viewport - width - MARGIN);\n}',
      test: {
        name: 'stays in the viewport',
        call: 'leftEdge(990, 200, 1000)',
        expected: '792',
        actual: '890',
      },
    },
    {
      subject: 'slider values like 0.30000000000000004',
      title: "Snap slider values to the step's precision",
      symptom: "With `step={0.1}` the slider's label shows 0.30000000000000004.",
      cause: 'Multiplying by a fractional step leaves floating-point noise.',
      remedy: 'The result is rounded to as many decimals as the step has.',
      file: 'src/slider/snap.ts',
      symbol: 'snap',
      before:
        'export function snap(value: number, step: number) {\n  return Math.round(value / step) * step;\n}',
      after:
        'export function snap(value: number, step: number) {\n  const snapped = Math.round(value / step) * step;\n  return Number(snapped.toFixed(decimals(step)));\n}',
      test: {
        name: 'has no rounding noise',
        call: 'snap(0.31, 0.1)',
        expected: '0.3',
        actual: '0.30000000000000004',
      },
    },
  ],
};
