CREATE TABLE `admissions` (
	`suiteKey` integer NOT NULL,
	`sessionKey` integer NOT NULL,
	`revision` integer NOT NULL,
	`fingerprint` text NOT NULL,
	`admitted` integer NOT NULL,
	PRIMARY KEY(`suiteKey`, `sessionKey`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `chunks` (
	`key` integer PRIMARY KEY NOT NULL,
	`json` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `clears` (
	`key` integer PRIMARY KEY NOT NULL,
	`clearedAt` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `debts` (
	`suiteKey` integer NOT NULL,
	`sessionKey` integer NOT NULL,
	`revision` integer NOT NULL,
	`owes` text NOT NULL,
	PRIMARY KEY(`suiteKey`, `sessionKey`, `revision`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `deliveries` (
	`key` integer PRIMARY KEY NOT NULL,
	`deliveryId` text NOT NULL,
	`suiteKey` integer NOT NULL,
	`sessionKey` integer NOT NULL,
	`payloadKey` integer NOT NULL,
	`alert` text NOT NULL,
	`state` text NOT NULL,
	`owner` text NOT NULL,
	`createdAt` integer NOT NULL,
	`finishedAt` integer,
	`error` text,
	`stack` text
);
--> statement-breakpoint
CREATE INDEX `deliveries_pending` ON `deliveries` (`suiteKey`) WHERE "deliveries"."state" = 'pending';--> statement-breakpoint
CREATE TABLE `digests` (
	`sessionKey` integer PRIMARY KEY NOT NULL,
	`revision` integer NOT NULL,
	`copiedCostUsd` real NOT NULL
);
--> statement-breakpoint
CREATE TABLE `fired` (
	`suiteKey` integer NOT NULL,
	`sessionKey` integer NOT NULL,
	`revision` integer NOT NULL,
	PRIMARY KEY(`suiteKey`, `sessionKey`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `history` (
	`key` integer PRIMARY KEY NOT NULL,
	`suiteKey` integer NOT NULL,
	`sessionKey` integer NOT NULL,
	`itemKey` integer NOT NULL,
	`source` text NOT NULL,
	`priority` text NOT NULL,
	`reason` text NOT NULL,
	`outcome` text NOT NULL,
	`enqueuedAt` integer NOT NULL,
	`finishedAt` integer NOT NULL,
	`durationMs` real NOT NULL,
	`error` text,
	`stack` text
);
--> statement-breakpoint
CREATE INDEX `history_errors` ON `history` (`suiteKey`) WHERE "history"."error" is not null;--> statement-breakpoint
CREATE TABLE `item_uses` (
	`suiteKey` integer NOT NULL,
	`itemKey` integer NOT NULL,
	`loadedAt` integer NOT NULL,
	PRIMARY KEY(`suiteKey`, `itemKey`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `items` (
	`key` integer PRIMARY KEY NOT NULL,
	`kind` text NOT NULL,
	`view` text NOT NULL,
	`name` text NOT NULL,
	`fingerprint` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `items_by_version` ON `items` (`kind`,`view`,`name`,`fingerprint`);--> statement-breakpoint
CREATE TABLE `payloads` (
	`key` integer PRIMARY KEY NOT NULL,
	`json` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `responses` (
	`sessionKey` integer NOT NULL,
	`id` integer NOT NULL,
	`endedAt` integer NOT NULL,
	`costUsd` real NOT NULL,
	PRIMARY KEY(`sessionKey`, `id`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE INDEX `responses_by_id` ON `responses` (`id`,`endedAt`);--> statement-breakpoint
CREATE TABLE `results` (
	`sessionKey` integer NOT NULL,
	`revision` integer NOT NULL,
	`itemKey` integer NOT NULL,
	`source` text NOT NULL,
	`current` integer NOT NULL,
	`outcome` text NOT NULL,
	`score` real,
	`durationMs` real NOT NULL,
	`ranAt` integer NOT NULL,
	`reason` text NOT NULL,
	`message` text,
	`detail` text,
	`inputsHash` text,
	PRIMARY KEY(`sessionKey`, `revision`, `itemKey`, `source`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE INDEX `results_by_item` ON `results` (`itemKey`,`outcome`,`current`);--> statement-breakpoint
CREATE TABLE `sessions` (
	`key` integer PRIMARY KEY NOT NULL,
	`projectName` text NOT NULL,
	`sessionId` text NOT NULL,
	`state` text NOT NULL,
	`note` text,
	`stamp` text NOT NULL,
	`seenAt` integer NOT NULL,
	`contentHash` text NOT NULL,
	`revision` integer NOT NULL,
	`bytes` integer NOT NULL,
	`title` text NOT NULL,
	`cwd` text,
	`gitBranch` text,
	`version` text,
	`model` text,
	`startedAt` integer,
	`endedAt` integer,
	`costUsd` real,
	`turnCount` integer NOT NULL,
	`toolCallCount` integer NOT NULL,
	`agentCount` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `sessions_by_name` ON `sessions` (`projectName`,`sessionId`);--> statement-breakpoint
CREATE TABLE `suites` (
	`key` integer PRIMARY KEY NOT NULL,
	`path` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `suites_path_unique` ON `suites` (`path`);--> statement-breakpoint
CREATE TABLE `summaries` (
	`sessionKey` integer PRIMARY KEY NOT NULL,
	`json` text NOT NULL
);
