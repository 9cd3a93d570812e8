CREATE TABLE "buildstake"."pool_weeks" (
	"week_start" bigint NOT NULL,
	"kind" smallint NOT NULL,
	"target" text NOT NULL,
	"score" double precision,
	"index_before" double precision NOT NULL,
	"is_frozen" boolean NOT NULL,
	CONSTRAINT "pool_weeks_week_start_kind_target_pk" PRIMARY KEY("week_start","kind","target")
);
--> statement-breakpoint
CREATE TABLE "buildstake"."scored_weeks" (
	"week_start" bigint PRIMARY KEY NOT NULL,
	"stake_changes" integer DEFAULT 0 NOT NULL,
	"basis" text,
	"is_complete" boolean DEFAULT false NOT NULL,
	"is_announced" boolean DEFAULT false NOT NULL
);
--> statement-breakpoint
CREATE TABLE "buildstake"."scout_boards" (
	"period" text PRIMARY KEY NOT NULL,
	"basis" text NOT NULL,
	"week_start" bigint
);
--> statement-breakpoint
CREATE TABLE "buildstake"."scout_places" (
	"period" text NOT NULL,
	"account" text NOT NULL,
	"hundredths" integer NOT NULL,
	"place" integer,
	"rank" integer NOT NULL,
	"rank_before" integer,
	CONSTRAINT "scout_places_period_account_pk" PRIMARY KEY("period","account")
);
--> statement-breakpoint
CREATE TABLE "buildstake"."scout_weeks" (
	"week_start" bigint NOT NULL,
	"account" text NOT NULL,
	"hundredths" integer NOT NULL,
	CONSTRAINT "scout_weeks_week_start_account_pk" PRIMARY KEY("week_start","account")
);
--> statement-breakpoint
CREATE TABLE "buildstake"."team_stakes" (
	"week_start" bigint NOT NULL,
	"account" text NOT NULL,
	"kind" smallint NOT NULL,
	"target" text NOT NULL,
	CONSTRAINT "team_stakes_week_start_account_kind_target_pk" PRIMARY KEY("week_start","account","kind","target")
);
--> statement-breakpoint
ALTER TABLE "buildstake"."pool_weeks" ADD CONSTRAINT "pool_weeks_week_start_scored_weeks_week_start_fk" FOREIGN KEY ("week_start") REFERENCES "buildstake"."scored_weeks"("week_start") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."scout_weeks" ADD CONSTRAINT "scout_weeks_week_start_scored_weeks_week_start_fk" FOREIGN KEY ("week_start") REFERENCES "buildstake"."scored_weeks"("week_start") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."team_stakes" ADD CONSTRAINT "team_stakes_week_start_scored_weeks_week_start_fk" FOREIGN KEY ("week_start") REFERENCES "buildstake"."scored_weeks"("week_start") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "scout_places_period_place_index" ON "buildstake"."scout_places" USING btree ("period","place");