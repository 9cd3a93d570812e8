CREATE SCHEMA "buildstake";
--> statement-breakpoint
CREATE TABLE "buildstake"."builders" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "buildstake"."builders_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"user_id" uuid NOT NULL,
	"weekly_scores" double precision[] NOT NULL,
	"build_index" double precision NOT NULL,
	"active_score" integer NOT NULL,
	"joined_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "builders_userId_unique" UNIQUE("user_id")
);
--> statement-breakpoint
CREATE TABLE "buildstake"."checkpoints" (
	"number" bigint PRIMARY KEY NOT NULL,
	"hash" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "buildstake"."contests" (
	"id" integer PRIMARY KEY DEFAULT 1 NOT NULL,
	"directory_uuid" uuid DEFAULT gen_random_uuid() NOT NULL,
	"name" text NOT NULL,
	"title" text NOT NULL,
	"content" text NOT NULL,
	"started_at" timestamp (3) with time zone NOT NULL,
	"ended_at" timestamp (3) with time zone NOT NULL,
	"tracks" jsonb NOT NULL,
	"max_submissions" integer NOT NULL,
	"prize" double precision,
	"is_feed_enabled" boolean DEFAULT false NOT NULL,
	"is_program_enabled" boolean DEFAULT false NOT NULL,
	"is_demo" boolean DEFAULT false NOT NULL,
	"deployment" jsonb NOT NULL,
	"emission_rate" numeric(78, 0) NOT NULL,
	"emission_cap" numeric(78, 0) NOT NULL,
	"faucet_amount" numeric(78, 0) NOT NULL,
	"faucet_gas" numeric(78, 0) NOT NULL,
	"faucet_daily_gas" numeric(78, 0) NOT NULL
);
--> statement-breakpoint
CREATE TABLE "buildstake"."demo_state" (
	"id" integer PRIMARY KEY DEFAULT 1 NOT NULL,
	"clock_offset" bigint DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE TABLE "buildstake"."faucet_draws" (
	"payout_id" text PRIMARY KEY NOT NULL,
	"user_id" uuid NOT NULL,
	"address" text NOT NULL,
	"drawn_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "buildstake"."follows" (
	"follower_id" uuid NOT NULL,
	"followee_id" uuid NOT NULL,
	"is_following" boolean NOT NULL,
	"stamp" bigint NOT NULL,
	"client" text,
	CONSTRAINT "follows_follower_id_followee_id_pk" PRIMARY KEY("follower_id","followee_id")
);
--> statement-breakpoint
CREATE TABLE "buildstake"."intent_sequences" (
	"user_id" uuid NOT NULL,
	"client" text NOT NULL,
	"target" text NOT NULL,
	"seq" bigint NOT NULL,
	CONSTRAINT "intent_sequences_user_id_client_target_pk" PRIMARY KEY("user_id","client","target")
);
--> statement-breakpoint
CREATE TABLE "buildstake"."jobs" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "buildstake"."jobs_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"kind" text NOT NULL,
	"payload" jsonb NOT NULL,
	"attempts" integer DEFAULT 0 NOT NULL,
	"run_at" timestamp (3) with time zone NOT NULL,
	"failed_at" timestamp (3) with time zone,
	"last_error" text
);
--> statement-breakpoint
CREATE TABLE "buildstake"."attestations" (
	"holder" text NOT NULL,
	"kind" smallint NOT NULL,
	"block" bigint NOT NULL,
	CONSTRAINT "attestations_holder_kind_pk" PRIMARY KEY("holder","kind")
);
--> statement-breakpoint
CREATE TABLE "buildstake"."logins" (
	"token_hash" text PRIMARY KEY NOT NULL,
	"user_id" uuid NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "buildstake"."nonces" (
	"nonce" text PRIMARY KEY NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "buildstake"."payouts" (
	"id" text PRIMARY KEY NOT NULL,
	"recipient" text NOT NULL,
	"amount" numeric(78, 0) NOT NULL,
	"gas" numeric(78, 0) NOT NULL,
	"status" text NOT NULL,
	"paid_in_block" bigint
);
--> statement-breakpoint
CREATE TABLE "buildstake"."achievements" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "buildstake"."achievements_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"user_id" uuid NOT NULL,
	"icon_tag" text NOT NULL,
	"level" integer NOT NULL,
	"display_name" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "buildstake"."users" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"address" text NOT NULL,
	"username" text NOT NULL,
	"nickname" text NOT NULL,
	"avatar" text NOT NULL,
	"short_intro" text DEFAULT '' NOT NULL,
	"location" text DEFAULT '' NOT NULL,
	"search_text" text NOT NULL,
	"followers" integer DEFAULT 0 NOT NULL,
	"following" integer DEFAULT 0 NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"login_count" integer DEFAULT 0 NOT NULL,
	"is_demo" boolean DEFAULT false NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "users_address_unique" UNIQUE("address"),
	CONSTRAINT "users_username_unique" UNIQUE("username")
);
--> statement-breakpoint
CREATE TABLE "buildstake"."ledger" (
	"block" bigint NOT NULL,
	"log_index" integer NOT NULL,
	"tx_hash" text NOT NULL,
	"mined_at" timestamp (3) with time zone NOT NULL,
	"type" text NOT NULL,
	"account" text NOT NULL,
	"amount" numeric(78, 0) NOT NULL,
	"building_reward" numeric(78, 0),
	"kind" smallint,
	"target" text,
	CONSTRAINT "ledger_block_log_index_pk" PRIMARY KEY("block","log_index")
);
--> statement-breakpoint
CREATE TABLE "buildstake"."pools" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "buildstake"."pools_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"kind" smallint NOT NULL,
	"address" text NOT NULL,
	"weight" integer DEFAULT 0 NOT NULL,
	"total_staked" numeric(78, 0) DEFAULT 0 NOT NULL,
	CONSTRAINT "pools_kind_address_unique" UNIQUE("kind","address")
);
--> statement-breakpoint
CREATE TABLE "buildstake"."positions" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "buildstake"."positions_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"account" text NOT NULL,
	"kind" smallint NOT NULL,
	"target" text NOT NULL,
	"amount" numeric(78, 0) NOT NULL,
	CONSTRAINT "positions_account_kind_target_unique" UNIQUE("account","kind","target")
);
--> statement-breakpoint
CREATE TABLE "buildstake"."stake_totals" (
	"id" integer PRIMARY KEY DEFAULT 1 NOT NULL,
	"staked" numeric(78, 0) NOT NULL,
	"weighted" numeric(78, 0) NOT NULL
);
--> statement-breakpoint
CREATE TABLE "buildstake"."weight_changes" (
	"block" bigint NOT NULL,
	"log_index" integer NOT NULL,
	"kind" smallint NOT NULL,
	"target" text NOT NULL,
	"weight" integer NOT NULL,
	CONSTRAINT "weight_changes_block_log_index_pk" PRIMARY KEY("block","log_index")
);
--> statement-breakpoint
ALTER TABLE "buildstake"."builders" ADD CONSTRAINT "builders_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "buildstake"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."faucet_draws" ADD CONSTRAINT "faucet_draws_payout_id_payouts_id_fk" FOREIGN KEY ("payout_id") REFERENCES "buildstake"."payouts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."faucet_draws" ADD CONSTRAINT "faucet_draws_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "buildstake"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."follows" ADD CONSTRAINT "follows_follower_id_users_id_fk" FOREIGN KEY ("follower_id") REFERENCES "buildstake"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."follows" ADD CONSTRAINT "follows_followee_id_users_id_fk" FOREIGN KEY ("followee_id") REFERENCES "buildstake"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."intent_sequences" ADD CONSTRAINT "intent_sequences_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "buildstake"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."logins" ADD CONSTRAINT "logins_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "buildstake"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."achievements" ADD CONSTRAINT "achievements_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "buildstake"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "builders_active_score_id_index" ON "buildstake"."builders" USING btree ("active_score","id");--> statement-breakpoint
CREATE INDEX "faucet_draws_user_id_index" ON "buildstake"."faucet_draws" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "faucet_draws_address_index" ON "buildstake"."faucet_draws" USING btree ("address");--> statement-breakpoint
CREATE INDEX "faucet_draws_drawn_at_index" ON "buildstake"."faucet_draws" USING btree ("drawn_at");--> statement-breakpoint
CREATE INDEX "jobs_run_at_index" ON "buildstake"."jobs" USING btree ("run_at") WHERE "buildstake"."jobs"."failed_at" is null;--> statement-breakpoint
CREATE INDEX "logins_expires_at_index" ON "buildstake"."logins" USING btree ("expires_at");--> statement-breakpoint
CREATE INDEX "nonces_expires_at_index" ON "buildstake"."nonces" USING btree ("expires_at");--> statement-breakpoint
CREATE INDEX "payouts_paid_in_block_index" ON "buildstake"."payouts" USING btree ("paid_in_block");--> statement-breakpoint
CREATE INDEX "achievements_user_id_index" ON "buildstake"."achievements" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "ledger_account_block_log_index_index" ON "buildstake"."ledger" USING btree ("account","block","log_index");--> statement-breakpoint
CREATE INDEX "pools_kind_weight_id_index" ON "buildstake"."pools" USING btree ("kind","weight","id");--> statement-breakpoint
CREATE INDEX "pools_kind_total_staked_id_index" ON "buildstake"."pools" USING btree ("kind","total_staked","id");--> statement-breakpoint
CREATE INDEX "positions_kind_target_amount_id_index" ON "buildstake"."positions" USING btree ("kind","target","amount","id");--> statement-breakpoint
CREATE INDEX "weight_changes_kind_target_block_index" ON "buildstake"."weight_changes" USING btree ("kind","target","block");