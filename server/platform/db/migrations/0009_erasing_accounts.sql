DROP INDEX "buildstake"."users_banned";--> statement-breakpoint
ALTER TABLE "buildstake"."users" ADD COLUMN "is_erasing" boolean DEFAULT false NOT NULL;--> statement-breakpoint
CREATE INDEX "comments_by_author" ON "buildstake"."comments" USING btree ("user_id") WHERE not is_deleted;--> statement-breakpoint
CREATE INDEX "likes_user_id_index" ON "buildstake"."likes" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "users_withheld" ON "buildstake"."users" USING btree ("id") WHERE is_banned or is_erasing;