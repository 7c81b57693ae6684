import type { LucideIcon } from 'lucide-solid';
import Clock from 'lucide-solid/icons/clock';
import Cpu from 'lucide-solid/icons/cpu';
import GitBranch from 'lucide-solid/icons/git-branch';
import Terminal from 'lucide-solid/icons/terminal';
import { type JSX, Show } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { Badge } from '../../components/badge.tsx';
import { Stat, Stats } from '../../components/stat.tsx';
import { TimeAgo } from '../../components/time-ago.tsx';
import {
  formatCompact,
  formatCost,
  formatCount,
  formatDuration,
  formatModel,
  NONE,
  plural,
} from '../../lib/format.ts';
import { createNow } from '../../lib/now.ts';
import { useSession } from './session-context.ts';

/** A session that wrote this recently is probably still going. */
const LIVE_MS = 120_000;

export function SessionFacts() {
  const { details } = useSession();
  const facts = () => details.data?.facts;
  const now = createNow(10_000);
  const isLive = () => Math.abs(now() - Date.parse(facts()?.endedAt ?? '')) < LIVE_MS;

  return (
    <div class="flex min-h-5 flex-wrap items-center gap-x-4 gap-y-0.5">
      <Show when={details.data?.state === 'deleted'}>
        <Badge>Deleted</Badge>
      </Show>
      <Show when={isLive() && details.data?.state === 'present'}>
        <Badge tone="accent">Live</Badge>
      </Show>
      <Fact
        icon={Clock}
        label="Last activity"
        value={facts()?.endedAt && <TimeAgo at={facts()?.endedAt} />}
      />
      <Fact icon={Cpu} label="Models" value={details.data?.stats?.models.map(formatModel).join(', ')} />
      <Fact icon={GitBranch} label="Branch" value={facts()?.gitBranch} />
      <Fact icon={Terminal} label="Version" value={facts()?.version && `Claude Code ${facts()?.version}`} />
    </div>
  );
}

function Fact(props: { icon: LucideIcon; label: string; value: JSX.Element }) {
  return (
    <Show when={props.value}>
      {(value) => (
        <span title={props.label} class="flex min-w-0 items-center gap-1.5">
          <Dynamic component={props.icon} size={13} class="shrink-0 text-faint" />
          <span class="truncate">{value()}</span>
        </span>
      )}
    </Show>
  );
}

export function SessionStats() {
  const { details } = useSession();
  const stats = () => details.data?.stats;
  const facts = () => details.data?.facts;
  const usage = () => facts()?.usage;
  const count = (value: number | undefined) => (value === undefined ? NONE : formatCount(value));
  // A blank keeps the strip at its height while it loads, so that the transcript does not move.
  const hint = (...parts: (string | false | 0 | undefined)[]) => parts.filter(Boolean).join(', ') || '\u00a0';
  const some = (value: number | undefined, noun: string) => value && plural(value, noun);
  const atLeast = () => (usage()?.isLowerBound ? '≥ ' : '');

  const tokensIn = () => {
    const { inputTokens = 0, cacheReadTokens = 0, cacheWriteTokens = 0 } = usage() ?? {};
    return inputTokens + cacheReadTokens + cacheWriteTokens;
  };
  const costHint = () => {
    if (usage()?.costUsd === null) return 'A model has no known price';
    return usage()?.isLowerBound ? 'Some counts are partial' : 'Estimate at list prices';
  };

  return (
    <Stats>
      <Stat
        label="Duration"
        value={formatDuration(facts()?.durationMs)}
        hint={hint(some(facts()?.compactionCount, 'compaction'))}
      />
      <Stat
        label="Turns"
        value={count(stats()?.turnCount)}
        hint={hint(some(stats()?.assistantCount, 'response'), some(facts()?.interruptCount, 'interrupt'))}
      />
      <Stat
        label="Tool calls"
        value={count(stats()?.toolCallCount)}
        hint={hint(facts()?.rejectionCount && `${count(facts()?.rejectionCount)} rejected`)}
      />
      <Stat label="Subagents" value={count(stats()?.subagentCount)} />
      <Stat
        label="Tokens out"
        value={usage() ? atLeast() + formatCompact(usage()?.outputTokens ?? 0) : NONE}
        hint={hint(
          tokensIn() && `${formatCompact(tokensIn())} in`,
          usage()?.cacheReadTokens && `${formatCompact(usage()?.cacheReadTokens ?? 0)} cached`,
        )}
      />
      <Stat
        label="Cost"
        value={usage()?.costUsd === null ? 'Unpriced' : atLeast() + formatCost(usage()?.costUsd)}
        hint={hint(usage() && costHint())}
      />
    </Stats>
  );
}
