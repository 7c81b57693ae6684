import type { Bug, Stack } from './project.ts';

const snakeCase = ({ test }: Bug) => test.name.toLowerCase().replace(/\W+/g, '_');
const pascalCase = ({ test }: Bug) =>
  test.name.replace(/(?:^|\W+)(\w)/g, (_, letter) => letter.toUpperCase());

export const typescript: Stack = {
  language: 'ts',
  testCommand: 'pnpm test',
  lintCommand: 'pnpm eslint src',
  manifest: 'package.json',
  requirement: (name, version) => `    "${name}": "^${version}",`,
  testFile: (file) => file.replace(/\.ts$/, '.test.ts'),
  testsHeading: '// Regressions',
  testCode: ({ test }) => `test('${test.name}', () => {\n  expect(${test.call}).toBe(${test.expected});\n});`,
  passed: (count, seconds) =>
    `> vitest run\n\n Test Files  24 passed (24)\n      Tests  ${count} passed (${count})\n   Duration  ${seconds}s`,
  failed: ({ file, test }, count, seconds) =>
    `> vitest run\n\n FAIL  ${typescript.testFile(file)} > ${test.name}\nAssertionError: expected ${test.actual} to be ${test.expected}\n\n Test Files  1 failed | 23 passed (24)\n      Tests  1 failed | ${count - 1} passed (${count})\n   Duration  ${seconds}s`,
  filler: (noun, type) => [
    `export function ${noun}sById(${noun}s: readonly ${type}[]): Map<string, ${type}> {\n  return new Map(${noun}s.map((${noun}) => [${noun}.id, ${noun}]));\n}`,
    `export function parse${type}(input: unknown): ${type} {\n  const parsed = ${noun}Schema.safeParse(input);\n  if (!parsed.success) {\n    throw new ValidationError('Invalid ${noun}', { cause: parsed.error });\n  }\n  return parsed.data;\n}`,
  ],
};

export const python: Stack = {
  language: 'python',
  testCommand: 'uv run pytest -q',
  lintCommand: 'uv run ruff check -q .',
  manifest: 'pyproject.toml',
  requirement: (name, version) => `    "${name}>=${version}",`,
  testFile: (file) => `tests/test_${file.split('/').at(-1)}`,
  testsHeading: '# Regressions',
  testCode: (bug) => `def test_${snakeCase(bug)}():\n    assert ${bug.test.call} == ${bug.test.expected}`,
  passed: (count, seconds) => `${'.'.repeat(count % 72)} [100%]\n${count} passed in ${seconds}s`,
  failed: (bug, count, seconds) =>
    `================ FAILURES ================\n>   assert ${bug.test.call} == ${bug.test.expected}\nE   assert ${bug.test.actual} == ${bug.test.expected}\n\nFAILED ${python.testFile(bug.file)}::test_${snakeCase(bug)}\n1 failed, ${count - 1} passed in ${seconds}s`,
  filler: (noun, type) => [
    `def get_${noun}(db: Session, ${noun}_id: UUID) -> ${type}:\n    ${noun} = db.get(${type}, ${noun}_id)\n    if ${noun} is None:\n        raise NotFound(f"no ${noun} with id {${noun}_id}")\n    return ${noun}`,
    `def recent_${noun}s(db: Session, since: datetime) -> list[${type}]:\n    query = select(${type}).where(${type}.updated_at >= since)\n    return list(db.scalars(query.order_by(${type}.updated_at)))`,
  ],
};

export const go: Stack = {
  language: 'go',
  testCommand: 'go test ./...',
  lintCommand: 'golangci-lint run',
  manifest: 'go.mod',
  requirement: (name, version) => `\t${name} v${version}`,
  testFile: (file) => file.replace(/\.go$/, '_test.go'),
  testsHeading: '// Regressions',
  testCode: (bug) =>
    `func Test${pascalCase(bug)}(t *testing.T) {\n\trequire.Equal(t, ${bug.test.expected}, ${bug.test.call})\n}`,
  passed: (_count, seconds) =>
    `ok  \tgateway/internal/proxy\t${seconds}s\nok  \tgateway/internal/limit\t(cached)\nok  \tgateway/internal/route\t(cached)`,
  failed: (bug, _count, seconds) =>
    `--- FAIL: Test${pascalCase(bug)} (0.00s)\n    Error: Not equal:\n        expected: ${bug.test.expected}\n        actual  : ${bug.test.actual}\nFAIL\nFAIL\tgateway/${bug.file.replace(/\/\w+\.go$/, '')}\t${seconds}s`,
  filler: (noun, type) => [
    `func (r *Registry) ${type}(name string) (*${type}, bool) {\n\tr.mu.RLock()\n\tdefer r.mu.RUnlock()\n\t${noun}, ok := r.${noun}s[name]\n\treturn ${noun}, ok\n}`,
    `func decode${type}(data []byte) (*${type}, error) {\n\tvar ${noun} ${type}\n\tif err := yaml.Unmarshal(data, &${noun}); err != nil {\n\t\treturn nil, fmt.Errorf("decode ${noun}: %w", err)\n\t}\n\treturn &${noun}, nil\n}`,
  ],
};

export const rust: Stack = {
  language: 'rust',
  testCommand: 'cargo test',
  lintCommand: 'cargo clippy -q',
  manifest: 'Cargo.toml',
  requirement: (name, version) => `${name} = "${version}"`,
  testFile: (file) => file.replace('src/', 'tests/'),
  testsHeading: '// Regressions',
  testCode: (bug) =>
    `#[test]\nfn ${snakeCase(bug)}() {\n    assert_eq!(${bug.test.call}, ${bug.test.expected});\n}`,
  passed: (count, seconds) =>
    `running ${count} tests\n\ntest result: ok. ${count} passed; 0 failed; 0 ignored; finished in ${seconds}s`,
  failed: (bug, count, seconds) =>
    `running ${count} tests\n\n---- ${snakeCase(bug)} stdout ----\nassertion \`left == right\` failed\n  left: ${bug.test.actual}\n right: ${bug.test.expected}\n\ntest result: FAILED. ${count - 1} passed; 1 failed; 0 ignored; finished in ${seconds}s`,
  filler: (noun, type) => [
    `pub fn open_${noun}(dir: &Path, id: u64) -> Result<${type}> {\n    let path = dir.join(format!("{id:016x}.${noun}"));\n    let bytes = fs::read(&path).with_context(|| path.display().to_string())?;\n    ${type}::decode(&bytes)\n}`,
    `pub fn ${noun}_bytes(${noun}s: &[${type}]) -> usize {\n    ${noun}s.iter().map(${type}::encoded_len).sum()\n}`,
  ],
};
