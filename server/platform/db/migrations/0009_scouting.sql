CREATE TABLE "buildstake"."broadcasts" (
	"cause" text PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE TABLE "buildstake"."notification_settings" (
	"user_id" uuid PRIMARY KEY NOT NULL,
	"choices" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"daily_pushes" integer DEFAULT 3 NOT NULL,
	"mailed_week" bigint,
	"mail_token" uuid DEFAULT gen_random_uuid() NOT NULL,
	CONSTRAINT "notification_settings_mailToken_unique" UNIQUE("mail_token")
);
--> statement-breakpoint
CREATE TABLE "buildstake"."notifications" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "buildstake"."notifications_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"user_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"cause" text NOT NULL,
	"group" text NOT NULL,
	"actor_id" uuid,
	"post_id" uuid,
	"comment_id" uuid,
	"block" bigint,
	"values" jsonb NOT NULL,
	"at" bigint NOT NULL,
	"read_with" bigint,
	"is_withdrawn" boolean DEFAULT false NOT NULL,
	"pushed_at" bigint,
	CONSTRAINT "notifications_once" UNIQUE("user_id","kind","cause")
);
--> statement-breakpoint
CREATE TABLE "buildstake"."push_subscriptions" (
	"token_hash" text PRIMARY KEY NOT NULL,
	"endpoint" text NOT NULL,
	"p256dh" text NOT NULL,
	"auth" text NOT NULL,
	CONSTRAINT "push_subscriptions_endpoint_unique" UNIQUE("endpoint")
);
--> statement-breakpoint
CREATE TABLE "buildstake"."push_keys" (
	"id" integer PRIMARY KEY DEFAULT 1 NOT NULL,
	"public_key" text NOT NULL,
	"private_key" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "buildstake"."stream_marks" (
	"block" bigint PRIMARY KEY NOT NULL,
	"at" bigint NOT NULL,
	"weighted" numeric(78, 0) NOT NULL,
	"accrued" numeric(78, 0) NOT NULL
);
--> statement-breakpoint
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
ALTER TABLE "buildstake"."builder_listings" ADD COLUMN "rising" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "buildstake"."project_listings" ADD COLUMN "rising" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "buildstake"."comments" ADD COLUMN "version" integer DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE "buildstake"."comments" ADD COLUMN "edited_at" bigint;--> statement-breakpoint
ALTER TABLE "buildstake"."comments" ADD COLUMN "edit_client" text;--> statement-breakpoint
ALTER TABLE "buildstake"."posts" ADD COLUMN "edited_at" bigint;--> statement-breakpoint
ALTER TABLE "buildstake"."posts" ADD COLUMN "edit_client" text;--> statement-breakpoint
ALTER TABLE "buildstake"."pools" ADD COLUMN "backers" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "buildstake"."notification_settings" ADD CONSTRAINT "notification_settings_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "buildstake"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."notifications" ADD CONSTRAINT "notifications_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "buildstake"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."notifications" ADD CONSTRAINT "notifications_actor_id_users_id_fk" FOREIGN KEY ("actor_id") REFERENCES "buildstake"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."push_subscriptions" ADD CONSTRAINT "push_subscriptions_token_hash_logins_token_hash_fk" FOREIGN KEY ("token_hash") REFERENCES "buildstake"."logins"("token_hash") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."pool_weeks" ADD CONSTRAINT "pool_weeks_week_start_scored_weeks_week_start_fk" FOREIGN KEY ("week_start") REFERENCES "buildstake"."scored_weeks"("week_start") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."scout_weeks" ADD CONSTRAINT "scout_weeks_week_start_scored_weeks_week_start_fk" FOREIGN KEY ("week_start") REFERENCES "buildstake"."scored_weeks"("week_start") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."team_stakes" ADD CONSTRAINT "team_stakes_week_start_scored_weeks_week_start_fk" FOREIGN KEY ("week_start") REFERENCES "buildstake"."scored_weeks"("week_start") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "notifications_actor_id_index" ON "buildstake"."notifications" USING btree ("actor_id");--> statement-breakpoint
CREATE INDEX "notifications_block_index" ON "buildstake"."notifications" USING btree ("block") WHERE block is not null;--> statement-breakpoint
CREATE INDEX "stream_marks_at_block_index" ON "buildstake"."stream_marks" USING btree ("at","block");--> statement-breakpoint
CREATE INDEX "scout_places_period_place_index" ON "buildstake"."scout_places" USING btree ("period","place");--> statement-breakpoint
CREATE INDEX "builder_listings_rising" ON "buildstake"."builder_listings" USING btree ("rising","id");--> statement-breakpoint
CREATE INDEX "project_listings_rising" ON "buildstake"."project_listings" USING btree ("rising","id");--> statement-breakpoint
CREATE INDEX "project_listings_track_rising" ON "buildstake"."project_listings" USING btree ("track_id","rising","id");--> statement-breakpoint
-- The key of the Rising order: `riseOf` in domain/scoring/trend.ts, made positive.
CREATE FUNCTION buildstake.rising_key(scores double precision[], build_index double precision) RETURNS integer
LANGUAGE sql IMMUTABLE AS $$
	SELECT round((greatest(scores[1], scores[2], 0) - build_index) * 100)::integer + 10000
$$;--> statement-breakpoint
-- Whoever makes a listing holds a share lock on its source, so this misses no change under way.
CREATE FUNCTION buildstake.key_new_listing() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
	IF TG_TABLE_NAME = 'builder_listings' THEN
		SELECT buildstake.rising_key(weekly_scores, build_index) INTO NEW.rising FROM buildstake.builders WHERE id = NEW.id;
	ELSE
		SELECT buildstake.rising_key(weekly_scores, build_index) INTO NEW.rising FROM buildstake.projects WHERE id = NEW.id;
	END IF;
	RETURN NEW;
END $$;--> statement-breakpoint
CREATE TRIGGER key_new BEFORE INSERT ON buildstake.builder_listings
FOR EACH ROW EXECUTE FUNCTION buildstake.key_new_listing();--> statement-breakpoint
CREATE TRIGGER key_new BEFORE INSERT ON buildstake.project_listings
FOR EACH ROW EXECUTE FUNCTION buildstake.key_new_listing();--> statement-breakpoint
CREATE FUNCTION buildstake.list_rising() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE fresh integer := buildstake.rising_key(NEW.weekly_scores, NEW.build_index);
BEGIN
	IF TG_TABLE_NAME = 'builders' THEN
		UPDATE buildstake.builder_listings SET rising = fresh WHERE id = NEW.id AND rising <> fresh;
	ELSE
		UPDATE buildstake.project_listings SET rising = fresh WHERE id = NEW.id AND rising <> fresh;
	END IF;
	RETURN NULL;
END $$;--> statement-breakpoint
CREATE TRIGGER list_rising AFTER UPDATE OF weekly_scores, build_index ON buildstake.builders
FOR EACH ROW EXECUTE FUNCTION buildstake.list_rising();--> statement-breakpoint
CREATE TRIGGER list_rising AFTER UPDATE OF weekly_scores, build_index ON buildstake.projects
FOR EACH ROW EXECUTE FUNCTION buildstake.list_rising();--> statement-breakpoint
UPDATE buildstake.builder_listings SET rising = buildstake.rising_key(weekly_scores, build_index)
FROM buildstake.builders WHERE builders.id = builder_listings.id;--> statement-breakpoint
UPDATE buildstake.project_listings SET rising = buildstake.rising_key(weekly_scores, build_index)
FROM buildstake.projects WHERE projects.id = project_listings.id;--> statement-breakpoint
UPDATE buildstake.pools SET backers = held.backers
FROM (SELECT kind, target, count(*) AS backers FROM buildstake.positions WHERE amount > 0 GROUP BY kind, target) held
WHERE (held.kind, held.target) = (pools.kind, pools.address);--> statement-breakpoint
-- The reward stream so far. A change of weight was kept without its time, so it takes that of the
-- last entry before it.
INSERT INTO buildstake.stream_marks (block, at, weighted, accrued)
WITH events AS (
	SELECT block, log_index, kind, target, CASE type WHEN 'stake' THEN amount ELSE -amount END AS staked, 0 AS weighed
	FROM buildstake.ledger WHERE target IS NOT NULL
	UNION ALL
	SELECT block, log_index, kind, target, 0, weight - lag(weight, 1, 0) OVER (PARTITION BY kind, target ORDER BY block, log_index)
	FROM buildstake.weight_changes
), pooled AS (
	SELECT block, staked, weighed, sum(staked) OVER pool AS stake, sum(weighed) OVER pool AS weight
	FROM events WINDOW pool AS (PARTITION BY kind, target ORDER BY block, log_index)
), blocks AS (
	SELECT block,
		sum(sum(stake * weight - (stake - staked) * (weight - weighed))) OVER (ORDER BY block) AS weighted,
		max(coalesce((
			SELECT extract(epoch FROM mined_at)::bigint FROM buildstake.ledger
			WHERE ledger.block <= pooled.block ORDER BY ledger.block DESC LIMIT 1
		), 0)) OVER (ORDER BY block) AS seconds
	FROM pooled GROUP BY block
), steps AS (
	SELECT block, seconds, weighted, coalesce(
		least(emission_cap, div(emission_rate * 1e36, nullif(lag(weighted) OVER earlier, 0))) * (seconds - lag(seconds) OVER earlier), 0
	) AS growth
	FROM blocks, buildstake.contests WINDOW earlier AS (ORDER BY block)
)
SELECT block, seconds * 1000, weighted, sum(growth) OVER (ORDER BY block) FROM steps;
