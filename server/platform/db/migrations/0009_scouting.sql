CREATE TABLE "buildstake"."stream_marks" (
	"block" bigint PRIMARY KEY NOT NULL,
	"at" bigint NOT NULL,
	"weighted" numeric(78, 0) NOT NULL,
	"accrued" numeric(78, 0) NOT NULL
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
CREATE INDEX "stream_marks_at_block_index" ON "buildstake"."stream_marks" USING btree ("at","block");--> statement-breakpoint
CREATE INDEX "builder_listings_rising" ON "buildstake"."builder_listings" USING btree ("rising","id");--> statement-breakpoint
CREATE INDEX "project_listings_rising" ON "buildstake"."project_listings" USING btree ("rising","id");--> statement-breakpoint
CREATE INDEX "project_listings_track_rising" ON "buildstake"."project_listings" USING btree ("track_id","rising","id");