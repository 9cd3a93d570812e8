ALTER TABLE "buildstake"."repos" ADD COLUMN "unread" text;--> statement-breakpoint
ALTER TABLE "buildstake"."index_subjects" ADD COLUMN "contest_score" double precision;