ALTER TABLE "buildstake"."audit_log" ADD COLUMN "repeat_key" text;--> statement-breakpoint
ALTER TABLE "buildstake"."audit_log" ADD COLUMN "repeat_digest" text;--> statement-breakpoint
ALTER TABLE "buildstake"."invitations" ADD COLUMN "repeat_key" text;--> statement-breakpoint
ALTER TABLE "buildstake"."audit_log" ADD CONSTRAINT "audit_log_once" UNIQUE("repeat_key");