ALTER TABLE "buildstake"."member_likes" ADD COLUMN "is_liked" boolean DEFAULT true NOT NULL;--> statement-breakpoint
ALTER TABLE "buildstake"."member_likes" ADD COLUMN "stamp" bigint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "buildstake"."member_likes" ADD COLUMN "client" text;