CREATE TABLE "buildstake"."broadcasts" (
	"cause" text PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE TABLE "buildstake"."notification_settings" (
	"user_id" uuid PRIMARY KEY NOT NULL,
	"choices" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"daily_pushes" integer DEFAULT 3 NOT NULL,
	"mailed_week" bigint,
	"mail_token" uuid DEFAULT gen_random_uuid() NOT NULL,
	CONSTRAINT "notification_settings_mailToken_unique" UNIQUE("mail_token")
);
--> statement-breakpoint
CREATE TABLE "buildstake"."notifications" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "buildstake"."notifications_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"user_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"cause" text NOT NULL,
	"group" text NOT NULL,
	"actor_id" uuid,
	"post_id" uuid,
	"comment_id" uuid,
	"block" bigint,
	"values" jsonb NOT NULL,
	"at" bigint NOT NULL,
	"read_with" bigint,
	"is_withdrawn" boolean DEFAULT false NOT NULL,
	"pushed_at" bigint,
	CONSTRAINT "notifications_once" UNIQUE("user_id","kind","cause")
);
--> statement-breakpoint
CREATE TABLE "buildstake"."push_keys" (
	"id" integer PRIMARY KEY DEFAULT 1 NOT NULL,
	"public_key" text NOT NULL,
	"private_key" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "buildstake"."push_subscriptions" (
	"token_hash" text PRIMARY KEY NOT NULL,
	"endpoint" text NOT NULL,
	"p256dh" text NOT NULL,
	"auth" text NOT NULL,
	CONSTRAINT "push_subscriptions_endpoint_unique" UNIQUE("endpoint")
);
--> statement-breakpoint
ALTER TABLE "buildstake"."notification_settings" ADD CONSTRAINT "notification_settings_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "buildstake"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."notifications" ADD CONSTRAINT "notifications_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "buildstake"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."notifications" ADD CONSTRAINT "notifications_actor_id_users_id_fk" FOREIGN KEY ("actor_id") REFERENCES "buildstake"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."push_subscriptions" ADD CONSTRAINT "push_subscriptions_token_hash_logins_token_hash_fk" FOREIGN KEY ("token_hash") REFERENCES "buildstake"."logins"("token_hash") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "notifications_actor_id_index" ON "buildstake"."notifications" USING btree ("actor_id");--> statement-breakpoint
CREATE INDEX "notifications_block_index" ON "buildstake"."notifications" USING btree ("block") WHERE block is not null;