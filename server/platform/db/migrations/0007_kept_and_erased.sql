CREATE TABLE "buildstake"."kept_wallets" (
	"token_hash" text NOT NULL,
	"ciphertext" text NOT NULL,
	"user_id" uuid NOT NULL,
	"kept_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "kept_wallets_token_hash_ciphertext_pk" PRIMARY KEY("token_hash","ciphertext")
);
--> statement-breakpoint
CREATE TABLE "buildstake"."ban_parts" (
	"user_id" uuid NOT NULL,
	"project_id" integer
);
--> statement-breakpoint
CREATE TABLE "buildstake"."erasures" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "buildstake"."erasures_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"kind" text NOT NULL,
	"subject" text NOT NULL,
	CONSTRAINT "erasures_once" UNIQUE("kind","subject")
);
--> statement-breakpoint
CREATE TABLE "buildstake"."named_visitors" (
	"user_id" uuid PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE TABLE "buildstake"."former_usernames" (
	"username" text PRIMARY KEY NOT NULL,
	"user_id" uuid NOT NULL
);
--> statement-breakpoint
CREATE TABLE "buildstake"."gas_transfers" (
	"recipient" text NOT NULL,
	"sender" text NOT NULL,
	"block" bigint NOT NULL,
	"tx_hash" text NOT NULL,
	"mined_at" bigint NOT NULL,
	CONSTRAINT "gas_transfers_recipient_sender_pk" PRIMARY KEY("recipient","sender")
);
--> statement-breakpoint
CREATE TABLE "buildstake"."payout_addresses" (
	"user_id" uuid PRIMARY KEY NOT NULL,
	"address" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "buildstake"."settled_shares" (
	"user_id" uuid PRIMARY KEY NOT NULL,
	"amount" numeric(78, 0) NOT NULL,
	"currency" text NOT NULL,
	"address" text,
	"given_late_at" timestamp (3) with time zone
);
--> statement-breakpoint
ALTER TABLE "buildstake"."mission_claims" ADD COLUMN "is_held" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "buildstake"."mission_claims" ADD COLUMN "is_firm" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "buildstake"."kept_wallets" ADD CONSTRAINT "kept_wallets_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "buildstake"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."ban_parts" ADD CONSTRAINT "ban_parts_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "buildstake"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."ban_parts" ADD CONSTRAINT "ban_parts_project_id_projects_id_fk" FOREIGN KEY ("project_id") REFERENCES "buildstake"."projects"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."named_visitors" ADD CONSTRAINT "named_visitors_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "buildstake"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."former_usernames" ADD CONSTRAINT "former_usernames_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "buildstake"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."payout_addresses" ADD CONSTRAINT "payout_addresses_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "buildstake"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."settled_shares" ADD CONSTRAINT "settled_shares_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "buildstake"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "kept_wallets_user_id_index" ON "buildstake"."kept_wallets" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "ban_parts_user_id_index" ON "buildstake"."ban_parts" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "former_usernames_user_id_index" ON "buildstake"."former_usernames" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "gas_transfers_block_index" ON "buildstake"."gas_transfers" USING btree ("block");--> statement-breakpoint
-- Adds an erasure anew, or with `is_erased` false takes it back. Callers run as their transaction
-- commits, and take turns, so ids become visible in order.
CREATE FUNCTION buildstake.log_erasure(in_kind text, in_subject text, is_erased boolean) RETURNS void
LANGUAGE plpgsql AS $$ BEGIN
	PERFORM pg_advisory_xact_lock(hashtextextended('erasures', 0));
	DELETE FROM buildstake.erasures WHERE kind = in_kind AND subject = in_subject;
	INSERT INTO buildstake.erasures (kind, subject) SELECT in_kind, in_subject WHERE is_erased;
END $$;--> statement-breakpoint
-- Its arguments are the kind, and the column that says whether the row is erased.
CREATE FUNCTION buildstake.erase_flagged() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
	PERFORM buildstake.log_erasure(TG_ARGV[0], NEW.id::text, (to_jsonb(NEW) ->> TG_ARGV[1])::boolean);
	RETURN NULL;
END $$;--> statement-breakpoint
CREATE FUNCTION buildstake.erase_row() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
	PERFORM buildstake.log_erasure(TG_ARGV[0], OLD.id::text, true);
	RETURN NULL;
END $$;--> statement-breakpoint
CREATE FUNCTION buildstake.erase_modules() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
	PERFORM buildstake.log_erasure(module, NEW.user_id::text, module = ANY (NEW.hidden))
	FROM unnest(NEW.hidden || OLD.hidden) AS module
	WHERE (module = ANY (NEW.hidden)) <> coalesce(module = ANY (OLD.hidden), false);
	RETURN NULL;
END $$;--> statement-breakpoint
CREATE CONSTRAINT TRIGGER erase_account AFTER UPDATE OF is_deleted ON buildstake.users
INITIALLY DEFERRED FOR EACH ROW WHEN (NEW.is_deleted <> OLD.is_deleted)
EXECUTE FUNCTION buildstake.erase_flagged('account', 'is_deleted');--> statement-breakpoint
CREATE CONSTRAINT TRIGGER erase_banned AFTER UPDATE OF is_banned ON buildstake.users
INITIALLY DEFERRED FOR EACH ROW WHEN (NEW.is_banned <> OLD.is_banned)
EXECUTE FUNCTION buildstake.erase_flagged('ban', 'is_banned');--> statement-breakpoint
CREATE CONSTRAINT TRIGGER erase_deleted AFTER UPDATE OF is_deleted ON buildstake.posts
INITIALLY DEFERRED FOR EACH ROW WHEN (NEW.is_deleted <> OLD.is_deleted)
EXECUTE FUNCTION buildstake.erase_flagged('post', 'is_deleted');--> statement-breakpoint
CREATE CONSTRAINT TRIGGER erase_hidden AFTER UPDATE OF is_hidden ON buildstake.posts
INITIALLY DEFERRED FOR EACH ROW WHEN (NEW.is_hidden <> OLD.is_hidden)
EXECUTE FUNCTION buildstake.erase_flagged('hidden_post', 'is_hidden');--> statement-breakpoint
CREATE CONSTRAINT TRIGGER erase_mention AFTER UPDATE OF project_id ON buildstake.posts
INITIALLY DEFERRED FOR EACH ROW
WHEN (NEW.project_id IS NULL AND OLD.project_id IS NOT NULL AND NOT NEW.is_deleted)
EXECUTE FUNCTION buildstake.erase_row('mention');--> statement-breakpoint
CREATE CONSTRAINT TRIGGER erase_deleted AFTER UPDATE OF is_deleted ON buildstake.comments
INITIALLY DEFERRED FOR EACH ROW WHEN (NEW.is_deleted <> OLD.is_deleted)
EXECUTE FUNCTION buildstake.erase_flagged('comment', 'is_deleted');--> statement-breakpoint
CREATE CONSTRAINT TRIGGER erase_deleted AFTER DELETE ON buildstake.projects
INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION buildstake.erase_row('project');--> statement-breakpoint
CREATE CONSTRAINT TRIGGER erase_emptied AFTER UPDATE OF project_name ON buildstake.projects
INITIALLY DEFERRED FOR EACH ROW WHEN (NEW.project_name = 'deleted--' || NEW.id AND NEW.project_name <> OLD.project_name)
EXECUTE FUNCTION buildstake.erase_row('project');--> statement-breakpoint
CREATE CONSTRAINT TRIGGER erase_modules AFTER INSERT OR UPDATE OF hidden ON buildstake.resumes
INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION buildstake.erase_modules();--> statement-breakpoint
-- What devices may still hold from before.
INSERT INTO buildstake.erasures (kind, subject)
SELECT 'account', id::text FROM buildstake.users WHERE is_deleted
UNION ALL SELECT 'ban', id::text FROM buildstake.users WHERE is_banned
UNION ALL SELECT 'post', id::text FROM buildstake.posts WHERE is_deleted
UNION ALL SELECT 'hidden_post', id::text FROM buildstake.posts WHERE is_hidden
UNION ALL SELECT 'comment', id::text FROM buildstake.comments WHERE is_deleted
UNION ALL SELECT 'project', id::text FROM buildstake.projects WHERE project_name = 'deleted--' || id
UNION ALL SELECT DISTINCT unnest(hidden), user_id::text FROM buildstake.resumes;--> statement-breakpoint
-- A deleted account's projects are in no list.
CREATE OR REPLACE FUNCTION buildstake.relist_project(project_id integer) RETURNS void
LANGUAGE plpgsql AS $$ BEGIN
	DELETE FROM buildstake.project_listings WHERE id = project_id;
	INSERT INTO buildstake.project_listings
		(id, pool_id, active_score, weight, total_staked, search_text, track_id, submitted_at)
	SELECT projects.id, pools.id, active_score, weight, total_staked, search_text, track_id, submitted_at
	FROM buildstake.projects
	JOIN buildstake.pools ON kind = 1 AND address = wallet
	WHERE projects.id = project_id AND submitted_at IS NOT NULL
		AND project_name <> 'deleted--' || projects.id FOR SHARE;
END $$;--> statement-breakpoint
CREATE FUNCTION buildstake.list_renamed_project() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
	PERFORM buildstake.relist_project(NEW.id);
	RETURN NULL;
END $$;--> statement-breakpoint
CREATE TRIGGER list_renamed AFTER UPDATE OF project_name ON buildstake.projects
FOR EACH ROW WHEN (NEW.project_name <> OLD.project_name)
EXECUTE FUNCTION buildstake.list_renamed_project();--> statement-breakpoint
SELECT count(buildstake.relist_project(id)) FROM buildstake.projects
WHERE project_name = 'deleted--' || id;--> statement-breakpoint
-- Credit that was promised in full stays so, and what lacked only a GitHub account is now held.
UPDATE buildstake.mission_claims SET is_firm = true WHERE prize_credited > 0;--> statement-breakpoint
UPDATE buildstake.mission_claims SET is_held = true
WHERE prize_credited = 0 AND prize_note ~ 'linked before you claim|A claim before then|through another wallet'
	AND NOT EXISTS (SELECT FROM buildstake.settlements);--> statement-breakpoint
-- A settlement owes what its sheet of payouts says.
INSERT INTO buildstake.settled_shares (user_id, amount, currency, address)
SELECT users.id, (cell ->> 1)::numeric * 1e18, cell ->> 2, users.address
FROM buildstake.settlements, jsonb_array_elements(sheets) AS sheet,
	jsonb_array_elements(sheet -> 'cells') AS cell
JOIN buildstake.users ON users.address = lower(cell ->> 0)
WHERE sheet ->> 'file' = 'payouts.csv';
