CREATE TABLE "buildstake"."corrections" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "buildstake"."corrections_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"block" bigint NOT NULL,
	"found_at" timestamp (3) with time zone NOT NULL,
	"note" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "buildstake"."history_gaps" (
	"from_block" bigint PRIMARY KEY NOT NULL,
	"to_block" bigint NOT NULL,
	"since" timestamp (3) with time zone,
	"until" timestamp (3) with time zone NOT NULL,
	"mended_in_block" bigint
);
--> statement-breakpoint
ALTER TABLE "buildstake"."contests" ALTER COLUMN "faucet_gas" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "buildstake"."contests" ALTER COLUMN "faucet_daily_gas" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "buildstake"."checkpoints" ADD COLUMN "mined_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "buildstake"."contests" ADD COLUMN "expected_people" integer DEFAULT 250 NOT NULL;--> statement-breakpoint
ALTER TABLE "buildstake"."contract_scans" ADD COLUMN "counts_from" timestamp (3) with time zone;