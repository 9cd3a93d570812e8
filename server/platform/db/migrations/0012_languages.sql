CREATE TABLE "buildstake"."language_settings" (
	"code" text PRIMARY KEY NOT NULL,
	"state" text NOT NULL,
	"texts" jsonb DEFAULT '{}'::jsonb NOT NULL
);
--> statement-breakpoint
ALTER TABLE "buildstake"."notification_settings" ADD COLUMN "language" text;--> statement-breakpoint
ALTER TABLE "buildstake"."notification_settings" ADD COLUMN "browser_language" text;