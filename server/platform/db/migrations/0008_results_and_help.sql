CREATE TABLE "buildstake"."place_requests" (
	"user_id" uuid PRIMARY KEY NOT NULL,
	"from_id" uuid NOT NULL,
	"github_id" bigint NOT NULL,
	"login" text NOT NULL,
	"state" text NOT NULL,
	"note" text DEFAULT '' NOT NULL,
	"project_ids" integer[] DEFAULT '{}' NOT NULL,
	"proved_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "buildstake"."earlier_weeks" (
	"subject_id" integer NOT NULL,
	"week_start" bigint NOT NULL,
	"week" jsonb NOT NULL,
	CONSTRAINT "earlier_weeks_subject_id_week_start_pk" PRIMARY KEY("subject_id","week_start")
);
--> statement-breakpoint
CREATE TABLE "buildstake"."prize_payments" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "buildstake"."prize_payments_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"user_id" uuid NOT NULL,
	"amount" numeric(78, 0) NOT NULL,
	"reference" text NOT NULL,
	"paid_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
DROP INDEX "buildstake"."users_banned";--> statement-breakpoint
ALTER TABLE "buildstake"."audit_log" ALTER COLUMN "actor_id" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "buildstake"."builders" ADD COLUMN "has_moved" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "buildstake"."projects" ADD COLUMN "withdrawn_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "buildstake"."repos" ADD COLUMN "unread" text;--> statement-breakpoint
ALTER TABLE "buildstake"."audit_log" ADD COLUMN "subject_id" uuid;--> statement-breakpoint
ALTER TABLE "buildstake"."audit_log" ADD COLUMN "repeat_key" text;--> statement-breakpoint
ALTER TABLE "buildstake"."audit_log" ADD COLUMN "repeat_digest" text;--> statement-breakpoint
ALTER TABLE "buildstake"."contests" ADD COLUMN "ordered_end" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "buildstake"."contests" ADD COLUMN "lost_times" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "buildstake"."contests" ADD COLUMN "prize_cap" integer;--> statement-breakpoint
ALTER TABLE "buildstake"."contests" ADD COLUMN "expected_builders" integer DEFAULT 50 NOT NULL;--> statement-breakpoint
ALTER TABLE "buildstake"."comments" ADD COLUMN "is_hidden" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "buildstake"."deployments" ADD COLUMN "settings" jsonb;--> statement-breakpoint
ALTER TABLE "buildstake"."deployments" ADD COLUMN "backed_up_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "buildstake"."deployments" ADD COLUMN "backup_failure" text;--> statement-breakpoint
ALTER TABLE "buildstake"."invitations" ADD COLUMN "repeat_key" text;--> statement-breakpoint
ALTER TABLE "buildstake"."users" ADD COLUMN "is_erasing" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "buildstake"."mission_claims" ADD COLUMN "void_reason" text;--> statement-breakpoint
ALTER TABLE "buildstake"."mission_claims" ADD COLUMN "settled_credit" integer;--> statement-breakpoint
ALTER TABLE "buildstake"."settlements" ADD COLUMN "reason" text;--> statement-breakpoint
ALTER TABLE "buildstake"."settlements" ADD COLUMN "statuses" jsonb DEFAULT '{}'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "buildstake"."place_requests" ADD CONSTRAINT "place_requests_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "buildstake"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."place_requests" ADD CONSTRAINT "place_requests_from_id_users_id_fk" FOREIGN KEY ("from_id") REFERENCES "buildstake"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."earlier_weeks" ADD CONSTRAINT "earlier_weeks_subject_id_index_subjects_id_fk" FOREIGN KEY ("subject_id") REFERENCES "buildstake"."index_subjects"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."prize_payments" ADD CONSTRAINT "prize_payments_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "buildstake"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "place_requests_from_id_index" ON "buildstake"."place_requests" USING btree ("from_id");--> statement-breakpoint
CREATE INDEX "prize_payments_user_id_index" ON "buildstake"."prize_payments" USING btree ("user_id");--> statement-breakpoint
ALTER TABLE "buildstake"."audit_log" ADD CONSTRAINT "audit_log_subject_id_users_id_fk" FOREIGN KEY ("subject_id") REFERENCES "buildstake"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "audit_log_subject_id_id_index" ON "buildstake"."audit_log" USING btree ("subject_id","id");--> statement-breakpoint
CREATE INDEX "comments_by_author" ON "buildstake"."comments" USING btree ("user_id") WHERE not is_deleted;--> statement-breakpoint
CREATE INDEX "comments_hidden" ON "buildstake"."comments" USING btree ("serial") WHERE is_hidden;--> statement-breakpoint
CREATE INDEX "likes_user_id_index" ON "buildstake"."likes" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "users_withheld" ON "buildstake"."users" USING btree ("id") WHERE is_banned or is_erasing;--> statement-breakpoint
ALTER TABLE "buildstake"."audit_log" ADD CONSTRAINT "audit_log_once" UNIQUE("repeat_key");--> statement-breakpoint
CREATE CONSTRAINT TRIGGER erase_hidden AFTER UPDATE OF is_hidden ON buildstake.comments
INITIALLY DEFERRED FOR EACH ROW WHEN (NEW.is_hidden <> OLD.is_hidden)
EXECUTE FUNCTION buildstake.erase_flagged('hidden_comment', 'is_hidden');--> statement-breakpoint
-- A withdrawn project is in no list.
CREATE OR REPLACE FUNCTION buildstake.relist_project(project_id integer) RETURNS void
LANGUAGE plpgsql AS $$ BEGIN
	DELETE FROM buildstake.project_listings WHERE id = project_id;
	INSERT INTO buildstake.project_listings
		(id, pool_id, active_score, weight, total_staked, search_text, track_id, submitted_at)
	SELECT projects.id, pools.id, active_score, weight, total_staked, search_text, track_id, submitted_at
	FROM buildstake.projects
	JOIN buildstake.pools ON kind = 1 AND address = wallet
	WHERE projects.id = project_id AND submitted_at IS NOT NULL AND withdrawn_at IS NULL
		AND project_name <> 'deleted--' || projects.id FOR SHARE;
END $$;--> statement-breakpoint
CREATE TRIGGER list_withdrawn AFTER UPDATE OF withdrawn_at ON buildstake.projects
FOR EACH ROW WHEN (NEW.withdrawn_at IS DISTINCT FROM OLD.withdrawn_at)
EXECUTE FUNCTION buildstake.list_renamed_project();--> statement-breakpoint
-- A settlement that was made before there were versions is the first. The audit log has its reason.
UPDATE buildstake.settlements SET
	reason = (SELECT reason FROM buildstake.audit_log WHERE action = 'results.settle' ORDER BY id DESC LIMIT 1),
	statuses = coalesce((
		SELECT jsonb_object_agg(wallet, status ORDER BY sheet ->> 'file')
		FROM jsonb_array_elements(sheets) AS sheet, jsonb_array_elements(sheet -> 'cells') AS cell,
			LATERAL (SELECT
				lower(cell ->> CASE sheet ->> 'file' WHEN 'builders.csv' THEN 4 ELSE 2 END) AS wallet,
				CASE
					WHEN sheet ->> 'file' = 'builders.csv' AND cell ->> 7 = 'yes'
						THEN CASE WHEN cell ->> 1 ~ '^deleted-[0-9a-f]{16}$' THEN 'deleted' ELSE 'banned' END
					WHEN sheet ->> 'file' = 'prize-ledger.csv' AND cell ->> 9 = 'yes' THEN 'banned'
					WHEN sheet ->> 'file' = 'prize-ledger.csv' AND cell ->> 10 = 'yes' THEN 'excluded'
				END AS status) AS person
		WHERE status IS NOT NULL AND wallet IS NOT NULL), '{}');--> statement-breakpoint
-- Its ledger says which credit counted.
UPDATE buildstake.mission_claims AS claims SET settled_credit = CASE
	WHEN 'yes' IN (cell ->> 9, cell ->> 10, cell ->> 11) THEN 0 ELSE (cell ->> 6)::int END
FROM buildstake.settlements, jsonb_array_elements(sheets) AS sheet,
	jsonb_array_elements(sheet -> 'cells') AS cell, buildstake.users
WHERE sheet ->> 'file' = 'prize-ledger.csv' AND users.address = lower(cell ->> 2)
	AND claims.user_id = users.id AND claims.mission_id = cell ->> 4;--> statement-breakpoint
-- The page shows the currency that was settled, whatever it was changed to afterwards.
UPDATE buildstake.contests
SET content = (content::jsonb || jsonb_build_object('prize_currency', settled.currency))::text
FROM (SELECT currency FROM buildstake.settled_shares LIMIT 1) AS settled;--> statement-breakpoint
-- Release 0.1.0 went on reading the builders and projects of deleted accounts.
DELETE FROM buildstake.index_subjects
WHERE user_id IN (SELECT user_id FROM buildstake.builders WHERE has_left)
	OR project_id IN (SELECT id FROM buildstake.projects WHERE project_name = 'deleted--' || id);--> statement-breakpoint
-- It read only the index's eight weeks, and the standings now go by all of the contest's.
UPDATE buildstake.index_subjects SET turn_at = enrolled_at
WHERE turn_at IS NULL AND NOT EXISTS (SELECT FROM buildstake.settlements);
