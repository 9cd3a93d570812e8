ALTER TABLE "buildstake"."audit_log" ALTER COLUMN "actor_id" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "buildstake"."contests" ADD COLUMN "ordered_end" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "buildstake"."contests" ADD COLUMN "lost_times" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "buildstake"."deployments" ADD COLUMN "settings" jsonb;--> statement-breakpoint
ALTER TABLE "buildstake"."deployments" ADD COLUMN "backed_up_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "buildstake"."deployments" ADD COLUMN "backup_failure" text;