CREATE TABLE "buildstake"."prize_payments" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "buildstake"."prize_payments_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"user_id" uuid NOT NULL,
	"amount" numeric(78, 0) NOT NULL,
	"reference" text NOT NULL,
	"paid_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "buildstake"."projects" ADD COLUMN "withdrawn_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "buildstake"."audit_log" ADD COLUMN "subject_id" uuid;--> statement-breakpoint
ALTER TABLE "buildstake"."contests" ADD COLUMN "prize_cap" integer;--> statement-breakpoint
ALTER TABLE "buildstake"."contests" ADD COLUMN "expected_builders" integer DEFAULT 50 NOT NULL;--> statement-breakpoint
ALTER TABLE "buildstake"."mission_claims" ADD COLUMN "void_reason" text;--> statement-breakpoint
ALTER TABLE "buildstake"."mission_claims" ADD COLUMN "settled_credit" integer;--> statement-breakpoint
ALTER TABLE "buildstake"."settlements" ADD COLUMN "reason" text;--> statement-breakpoint
ALTER TABLE "buildstake"."settlements" ADD COLUMN "statuses" jsonb DEFAULT '{}'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "buildstake"."prize_payments" ADD CONSTRAINT "prize_payments_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "buildstake"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "prize_payments_user_id_index" ON "buildstake"."prize_payments" USING btree ("user_id");--> statement-breakpoint
ALTER TABLE "buildstake"."audit_log" ADD CONSTRAINT "audit_log_subject_id_users_id_fk" FOREIGN KEY ("subject_id") REFERENCES "buildstake"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "audit_log_subject_id_id_index" ON "buildstake"."audit_log" USING btree ("subject_id","id");--> statement-breakpoint
ALTER TABLE "buildstake"."index_subjects" DROP COLUMN "contest_score";--> statement-breakpoint
-- data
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
FROM (SELECT currency FROM buildstake.settled_shares LIMIT 1) AS settled;
