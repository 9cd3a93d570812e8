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
ALTER TABLE "buildstake"."builders" ADD COLUMN "has_moved" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "buildstake"."projects" ADD COLUMN "withdrawn_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "buildstake"."audit_log" ADD COLUMN "subject_id" uuid;--> statement-breakpoint
ALTER TABLE "buildstake"."comments" ADD COLUMN "is_hidden" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "buildstake"."place_requests" ADD CONSTRAINT "place_requests_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "buildstake"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."place_requests" ADD CONSTRAINT "place_requests_from_id_users_id_fk" FOREIGN KEY ("from_id") REFERENCES "buildstake"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."earlier_weeks" ADD CONSTRAINT "earlier_weeks_subject_id_index_subjects_id_fk" FOREIGN KEY ("subject_id") REFERENCES "buildstake"."index_subjects"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "place_requests_from_id_index" ON "buildstake"."place_requests" USING btree ("from_id");--> statement-breakpoint
ALTER TABLE "buildstake"."audit_log" ADD CONSTRAINT "audit_log_subject_id_users_id_fk" FOREIGN KEY ("subject_id") REFERENCES "buildstake"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "audit_log_subject_id_id_index" ON "buildstake"."audit_log" USING btree ("subject_id","id");--> statement-breakpoint
CREATE INDEX "comments_hidden" ON "buildstake"."comments" USING btree ("serial") WHERE is_hidden;--> statement-breakpoint
-- data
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
EXECUTE FUNCTION buildstake.list_renamed_project();
