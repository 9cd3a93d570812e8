CREATE TABLE "buildstake"."private_details" (
	"user_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"fields" jsonb NOT NULL,
	CONSTRAINT "private_details_user_id_kind_pk" PRIMARY KEY("user_id","kind")
);
--> statement-breakpoint
CREATE TABLE "buildstake"."audit_log" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "buildstake"."audit_log_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"actor_id" uuid NOT NULL,
	"at" bigint NOT NULL,
	"action" text NOT NULL,
	"target" text NOT NULL,
	"reason" text
);
--> statement-breakpoint
CREATE TABLE "buildstake"."backfill_spending" (
	"id" integer PRIMARY KEY DEFAULT 1 NOT NULL,
	"hour" bigint NOT NULL,
	"requests" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "buildstake"."index_subjects" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "buildstake"."index_subjects_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"user_id" uuid,
	"project_id" integer,
	"salt" uuid DEFAULT gen_random_uuid() NOT NULL,
	"enrolled_at" bigint NOT NULL,
	"turn" integer DEFAULT 1 NOT NULL,
	"turn_at" bigint,
	"is_awaited" boolean DEFAULT true NOT NULL,
	"asked_at" bigint,
	"retry_at" bigint,
	"problem" text,
	"newest_week" bigint,
	"read_at" bigint,
	CONSTRAINT "index_subjects_userId_unique" UNIQUE("user_id"),
	CONSTRAINT "index_subjects_projectId_unique" UNIQUE("project_id")
);
--> statement-breakpoint
CREATE TABLE "buildstake"."index_weeks" (
	"subject_id" integer NOT NULL,
	"week_start" bigint NOT NULL,
	"counts" jsonb NOT NULL,
	"effort" double precision NOT NULL,
	"quality" double precision NOT NULL,
	"impact" double precision NOT NULL,
	"score" double precision NOT NULL,
	"rules_version" integer NOT NULL,
	"evidence" jsonb NOT NULL,
	"is_frozen" boolean NOT NULL,
	"turn" integer NOT NULL,
	"read_at" bigint NOT NULL,
	CONSTRAINT "index_weeks_subject_id_week_start_pk" PRIMARY KEY("subject_id","week_start")
);
--> statement-breakpoint
CREATE TABLE "buildstake"."relayed_claims" (
	"holder" text NOT NULL,
	"kind" smallint NOT NULL,
	"subject" text NOT NULL,
	"has_failed" boolean DEFAULT false NOT NULL,
	"asked_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "relayed_claims_holder_kind_pk" PRIMARY KEY("holder","kind")
);
--> statement-breakpoint
CREATE TABLE "buildstake"."gist_challenges" (
	"user_id" uuid PRIMARY KEY NOT NULL,
	"code" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "buildstake"."github_accounts" (
	"user_id" uuid PRIMARY KEY NOT NULL,
	"github_id" bigint NOT NULL,
	"login" text NOT NULL,
	"account_created_at" timestamp (3) with time zone NOT NULL,
	"linked_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "github_accounts_githubId_unique" UNIQUE("github_id")
);
--> statement-breakpoint
CREATE TABLE "buildstake"."github_visits" (
	"state" text PRIMARY KEY NOT NULL,
	"process" text NOT NULL,
	"user_id" uuid,
	"verifier" text NOT NULL,
	"redirect_uri" text NOT NULL,
	"next" text NOT NULL,
	"project_id" integer,
	"is_spent" boolean DEFAULT false NOT NULL,
	"started_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "buildstake"."solana_accounts" (
	"user_id" uuid PRIMARY KEY NOT NULL,
	"address" text NOT NULL,
	CONSTRAINT "solana_accounts_address_unique" UNIQUE("address")
);
--> statement-breakpoint
CREATE TABLE "buildstake"."contract_callers" (
	"contract" text NOT NULL,
	"day" bigint NOT NULL,
	"sender" text NOT NULL,
	"block" bigint NOT NULL,
	"tx_hash" text NOT NULL,
	"mined_at" bigint NOT NULL,
	CONSTRAINT "contract_callers_contract_day_sender_pk" PRIMARY KEY("contract","day","sender")
);
--> statement-breakpoint
CREATE TABLE "buildstake"."contract_scans" (
	"contract" text PRIMARY KEY NOT NULL,
	"first_block" bigint NOT NULL,
	"next_block" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "buildstake"."deployments" (
	"id" integer PRIMARY KEY DEFAULT 1 NOT NULL,
	"chain_id" bigint NOT NULL,
	"operator" text NOT NULL,
	"first_block" bigint NOT NULL,
	"nonces" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"ends_at" timestamp (3) with time zone,
	"applied" jsonb DEFAULT '{}'::jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "buildstake"."early_ends" (
	"block" bigint PRIMARY KEY NOT NULL,
	"planned_end" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "buildstake"."emails" (
	"user_id" uuid NOT NULL,
	"email" text NOT NULL,
	"is_verified" boolean DEFAULT false NOT NULL,
	"is_primary" boolean DEFAULT false NOT NULL,
	"added_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "emails_user_id_email_pk" PRIMARY KEY("user_id","email")
);
--> statement-breakpoint
CREATE TABLE "buildstake"."mail_codes" (
	"key" text PRIMARY KEY NOT NULL,
	"code_hash" text NOT NULL,
	"attempts" integer NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "buildstake"."passwords" (
	"user_id" uuid PRIMARY KEY NOT NULL,
	"hash" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "buildstake"."member_likes" (
	"serial" bigint GENERATED ALWAYS AS IDENTITY (sequence name "buildstake"."member_likes_serial_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"user_id" uuid NOT NULL,
	"liker_id" uuid NOT NULL,
	CONSTRAINT "member_likes_user_id_liker_id_pk" PRIMARY KEY("user_id","liker_id")
);
--> statement-breakpoint
CREATE TABLE "buildstake"."members" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "buildstake"."members_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"user_id" uuid NOT NULL,
	"looking_for" text DEFAULT '' NOT NULL,
	"is_welcomed" boolean DEFAULT false NOT NULL,
	"joined_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "members_userId_unique" UNIQUE("user_id")
);
--> statement-breakpoint
CREATE TABLE "buildstake"."github_replies" (
	"url" text PRIMARY KEY NOT NULL,
	"etag" text NOT NULL,
	"body" text NOT NULL,
	"next_url" text,
	"stored_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "buildstake"."rate_counts" (
	"key" text NOT NULL,
	"window_end" timestamp (3) with time zone NOT NULL,
	"uses" integer NOT NULL,
	CONSTRAINT "rate_counts_window_end_key_pk" PRIMARY KEY("window_end","key")
);
--> statement-breakpoint
CREATE TABLE "buildstake"."invitations" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "buildstake"."invitations_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"code" text NOT NULL,
	"note" text DEFAULT '' NOT NULL,
	"max_uses" integer NOT NULL,
	"uses" integer DEFAULT 0 NOT NULL,
	"is_revoked" boolean DEFAULT false NOT NULL,
	"expires_at" timestamp (3) with time zone,
	CONSTRAINT "invitations_code_unique" UNIQUE("code")
);
--> statement-breakpoint
CREATE TABLE "buildstake"."demo_contracts" (
	"user_id" uuid PRIMARY KEY NOT NULL,
	"address" text NOT NULL,
	"verified_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "demo_contracts_address_unique" UNIQUE("address")
);
--> statement-breakpoint
CREATE TABLE "buildstake"."excluded_github_accounts" (
	"github_id" bigint NOT NULL,
	"user_id" uuid NOT NULL,
	CONSTRAINT "excluded_github_accounts_github_id_user_id_pk" PRIMARY KEY("github_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "buildstake"."mission_claims" (
	"user_id" uuid NOT NULL,
	"mission_id" text NOT NULL,
	"name" text NOT NULL,
	"prize" integer NOT NULL,
	"bp" numeric(78, 0) NOT NULL,
	"prize_credited" integer NOT NULL,
	"prize_note" text,
	"github_id" bigint,
	"claimed_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "mission_claims_user_id_mission_id_pk" PRIMARY KEY("user_id","mission_id")
);
--> statement-breakpoint
CREATE TABLE "buildstake"."device_codes" (
	"token_hash" text PRIMARY KEY NOT NULL,
	"code_hash" text NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "device_codes_codeHash_unique" UNIQUE("code_hash")
);
--> statement-breakpoint
CREATE TABLE "buildstake"."topic_lists" (
	"id" integer PRIMARY KEY DEFAULT 1 NOT NULL,
	"topics" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "buildstake"."profile_pictures" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"user_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"webp" "bytea" NOT NULL,
	CONSTRAINT "profile_pictures_once" UNIQUE("user_id","kind")
);
--> statement-breakpoint
CREATE TABLE "buildstake"."programs" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "buildstake"."programs_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"title" text NOT NULL,
	"description" text NOT NULL,
	"image_url" text NOT NULL,
	"image_id" uuid,
	"starts_at" bigint NOT NULL,
	"link" text NOT NULL,
	CONSTRAINT "programs_web_link" CHECK (link ~ '^https?://')
);
--> statement-breakpoint
CREATE TABLE "buildstake"."awarded_tags" (
	"project_id" integer NOT NULL,
	"tag_id" integer NOT NULL,
	CONSTRAINT "awarded_tags_project_id_tag_id_pk" PRIMARY KEY("project_id","tag_id")
);
--> statement-breakpoint
CREATE TABLE "buildstake"."binding_nonces" (
	"nonce" text PRIMARY KEY NOT NULL,
	"project_id" integer NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "buildstake"."official_tags" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "buildstake"."official_tags_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"name" text NOT NULL,
	"icon" text NOT NULL,
	"earned_by" text,
	CONSTRAINT "official_tags_name_unique" UNIQUE("name")
);
--> statement-breakpoint
CREATE TABLE "buildstake"."past_team_wallets" (
	"project_id" integer NOT NULL,
	"address" text NOT NULL,
	CONSTRAINT "past_team_wallets_project_id_address_pk" PRIMARY KEY("project_id","address")
);
--> statement-breakpoint
CREATE TABLE "buildstake"."past_teammates" (
	"project_id" integer NOT NULL,
	"user_id" uuid NOT NULL,
	CONSTRAINT "past_teammates_project_id_user_id_pk" PRIMARY KEY("project_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "buildstake"."project_contracts" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "buildstake"."project_contracts_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"project_id" integer NOT NULL,
	"address" text NOT NULL,
	"verified_at" timestamp (3) with time zone,
	CONSTRAINT "project_contracts_linked" UNIQUE("project_id","address")
);
--> statement-breakpoint
CREATE TABLE "buildstake"."project_repos" (
	"project_id" integer NOT NULL,
	"repo_id" bigint NOT NULL,
	"verified_at" timestamp (3) with time zone,
	CONSTRAINT "project_repos_project_id_repo_id_pk" PRIMARY KEY("project_id","repo_id")
);
--> statement-breakpoint
CREATE TABLE "buildstake"."project_teammates" (
	"project_id" integer NOT NULL,
	"user_id" uuid NOT NULL,
	"place" smallint NOT NULL,
	CONSTRAINT "project_teammates_project_id_user_id_pk" PRIMARY KEY("project_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "buildstake"."repo_releases" (
	"repo_id" bigint NOT NULL,
	"project_id" integer NOT NULL,
	"released_at" bigint NOT NULL,
	"is_by_organiser" boolean NOT NULL,
	CONSTRAINT "repo_releases_repo_id_project_id_pk" PRIMARY KEY("repo_id","project_id")
);
--> statement-breakpoint
CREATE TABLE "buildstake"."repo_challenges" (
	"user_id" uuid NOT NULL,
	"repo_id" bigint NOT NULL,
	"code" text NOT NULL,
	CONSTRAINT "repo_challenges_user_id_repo_id_pk" PRIMARY KEY("user_id","repo_id")
);
--> statement-breakpoint
CREATE TABLE "buildstake"."repos" (
	"id" bigint PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"full_name" text NOT NULL,
	"description" text NOT NULL,
	"html_url" text NOT NULL,
	"stars" integer NOT NULL,
	"language" text,
	"topics" text[] NOT NULL,
	"owner_github_id" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "buildstake"."settlements" (
	"id" integer PRIMARY KEY DEFAULT 1 NOT NULL,
	"settled_at" timestamp (3) with time zone NOT NULL,
	"sheets" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "buildstake"."resume_entries" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "buildstake"."resume_entries_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"user_id" uuid NOT NULL,
	"list" text NOT NULL,
	"key" text NOT NULL,
	"fields" jsonb NOT NULL,
	CONSTRAINT "resume_entries_once" UNIQUE("user_id","list","key")
);
--> statement-breakpoint
CREATE TABLE "buildstake"."resumes" (
	"user_id" uuid PRIMARY KEY NOT NULL,
	"about" text DEFAULT '' NOT NULL,
	"availability" text DEFAULT 'none' NOT NULL,
	"hidden" text[] DEFAULT '{}' NOT NULL
);
--> statement-breakpoint
CREATE TABLE "buildstake"."stand_in_records" (
	"key" text PRIMARY KEY NOT NULL,
	"record" json NOT NULL
);
--> statement-breakpoint
CREATE TABLE "buildstake"."profile_view_totals" (
	"user_id" uuid PRIMARY KEY NOT NULL,
	"views" integer DEFAULT 0 NOT NULL,
	"shares" integer DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE TABLE "buildstake"."profile_views" (
	"user_id" uuid NOT NULL,
	"type" text NOT NULL,
	"day" integer NOT NULL,
	"mark" text NOT NULL,
	CONSTRAINT "profile_views_user_id_type_day_mark_pk" PRIMARY KEY("user_id","type","day","mark")
);
--> statement-breakpoint
CREATE TABLE "buildstake"."profile_visits" (
	"serial" bigint GENERATED ALWAYS AS IDENTITY (sequence name "buildstake"."profile_visits_serial_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"user_id" uuid NOT NULL,
	"visitor_id" uuid NOT NULL,
	"visited_at" bigint NOT NULL,
	CONSTRAINT "profile_visits_user_id_visitor_id_pk" PRIMARY KEY("user_id","visitor_id")
);
--> statement-breakpoint
ALTER TABLE "buildstake"."users" ALTER COLUMN "address" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "buildstake"."builders" ADD COLUMN "banned" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "buildstake"."builders" ADD COLUMN "has_left" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "buildstake"."contests" ADD COLUMN "is_invite_only" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "buildstake"."contests" ADD COLUMN "organisers" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "buildstake"."contests" ADD COLUMN "initial_reward" numeric(78, 0) DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "buildstake"."contests" ADD COLUMN "gas_free_daily_claims" integer DEFAULT 500 NOT NULL;--> statement-breakpoint
ALTER TABLE "buildstake"."contests" ADD COLUMN "missions_start_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "buildstake"."contests" ADD COLUMN "mission_rewards" jsonb DEFAULT '{}'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "buildstake"."follows" ADD COLUMN "serial" bigint NOT NULL GENERATED ALWAYS AS IDENTITY (sequence name "buildstake"."follows_serial_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1);--> statement-breakpoint
ALTER TABLE "buildstake"."attestations" ADD COLUMN "subject" text DEFAULT '0x' NOT NULL;--> statement-breakpoint
ALTER TABLE "buildstake"."attestations" ADD COLUMN "mined_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "buildstake"."logins" ADD COLUMN "is_by_device_code" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "buildstake"."payouts" ADD COLUMN "is_reward" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "buildstake"."payouts" ADD COLUMN "is_ordered" boolean DEFAULT true NOT NULL;--> statement-breakpoint
ALTER TABLE "buildstake"."posts" ADD COLUMN "is_hidden" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "buildstake"."users" ADD COLUMN "serial" bigint NOT NULL GENERATED ALWAYS AS IDENTITY (sequence name "buildstake"."users_serial_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1);--> statement-breakpoint
ALTER TABLE "buildstake"."users" ADD COLUMN "banner" text;--> statement-breakpoint
ALTER TABLE "buildstake"."users" ADD COLUMN "is_banned" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "buildstake"."users" ADD COLUMN "is_excluded" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "buildstake"."users" ADD COLUMN "needs_setup" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "buildstake"."users" ADD COLUMN "is_deleted" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "buildstake"."projects" ADD COLUMN "client_id" uuid;--> statement-breakpoint
ALTER TABLE "buildstake"."projects" ADD COLUMN "tags" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "buildstake"."projects" ADD COLUMN "cover_image_id" uuid;--> statement-breakpoint
ALTER TABLE "buildstake"."projects" ADD COLUMN "video_url" text;--> statement-breakpoint
ALTER TABLE "buildstake"."projects" ADD COLUMN "wallet" text;--> statement-breakpoint
ALTER TABLE "buildstake"."projects" ADD COLUMN "track_id" integer;--> statement-breakpoint
ALTER TABLE "buildstake"."projects" ADD COLUMN "submitted_at" bigint;--> statement-breakpoint
ALTER TABLE "buildstake"."projects" ADD COLUMN "banned" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "buildstake"."projects" ADD COLUMN "weekly_scores" double precision[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "buildstake"."projects" ADD COLUMN "build_index" double precision DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "buildstake"."projects" ADD COLUMN "active_score" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "buildstake"."projects" ADD COLUMN "version" integer DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE "buildstake"."private_details" ADD CONSTRAINT "private_details_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "buildstake"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."audit_log" ADD CONSTRAINT "audit_log_actor_id_users_id_fk" FOREIGN KEY ("actor_id") REFERENCES "buildstake"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."index_subjects" ADD CONSTRAINT "index_subjects_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "buildstake"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."index_subjects" ADD CONSTRAINT "index_subjects_project_id_projects_id_fk" FOREIGN KEY ("project_id") REFERENCES "buildstake"."projects"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."index_weeks" ADD CONSTRAINT "index_weeks_subject_id_index_subjects_id_fk" FOREIGN KEY ("subject_id") REFERENCES "buildstake"."index_subjects"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."gist_challenges" ADD CONSTRAINT "gist_challenges_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "buildstake"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."github_accounts" ADD CONSTRAINT "github_accounts_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "buildstake"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."github_visits" ADD CONSTRAINT "github_visits_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "buildstake"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."solana_accounts" ADD CONSTRAINT "solana_accounts_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "buildstake"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."emails" ADD CONSTRAINT "emails_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "buildstake"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."passwords" ADD CONSTRAINT "passwords_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "buildstake"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."member_likes" ADD CONSTRAINT "member_likes_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "buildstake"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."member_likes" ADD CONSTRAINT "member_likes_liker_id_users_id_fk" FOREIGN KEY ("liker_id") REFERENCES "buildstake"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."members" ADD CONSTRAINT "members_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "buildstake"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."demo_contracts" ADD CONSTRAINT "demo_contracts_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "buildstake"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."excluded_github_accounts" ADD CONSTRAINT "excluded_github_accounts_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "buildstake"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."mission_claims" ADD CONSTRAINT "mission_claims_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "buildstake"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."device_codes" ADD CONSTRAINT "device_codes_token_hash_logins_token_hash_fk" FOREIGN KEY ("token_hash") REFERENCES "buildstake"."logins"("token_hash") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."profile_pictures" ADD CONSTRAINT "profile_pictures_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "buildstake"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."awarded_tags" ADD CONSTRAINT "awarded_tags_project_id_projects_id_fk" FOREIGN KEY ("project_id") REFERENCES "buildstake"."projects"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."awarded_tags" ADD CONSTRAINT "awarded_tags_tag_id_official_tags_id_fk" FOREIGN KEY ("tag_id") REFERENCES "buildstake"."official_tags"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."binding_nonces" ADD CONSTRAINT "binding_nonces_project_id_projects_id_fk" FOREIGN KEY ("project_id") REFERENCES "buildstake"."projects"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."past_team_wallets" ADD CONSTRAINT "past_team_wallets_project_id_projects_id_fk" FOREIGN KEY ("project_id") REFERENCES "buildstake"."projects"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."past_teammates" ADD CONSTRAINT "past_teammates_project_id_projects_id_fk" FOREIGN KEY ("project_id") REFERENCES "buildstake"."projects"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."past_teammates" ADD CONSTRAINT "past_teammates_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "buildstake"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."project_contracts" ADD CONSTRAINT "project_contracts_project_id_projects_id_fk" FOREIGN KEY ("project_id") REFERENCES "buildstake"."projects"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."project_repos" ADD CONSTRAINT "project_repos_project_id_projects_id_fk" FOREIGN KEY ("project_id") REFERENCES "buildstake"."projects"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."project_repos" ADD CONSTRAINT "project_repos_repo_id_repos_id_fk" FOREIGN KEY ("repo_id") REFERENCES "buildstake"."repos"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."project_teammates" ADD CONSTRAINT "project_teammates_project_id_projects_id_fk" FOREIGN KEY ("project_id") REFERENCES "buildstake"."projects"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."project_teammates" ADD CONSTRAINT "project_teammates_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "buildstake"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."repo_releases" ADD CONSTRAINT "repo_releases_project_id_projects_id_fk" FOREIGN KEY ("project_id") REFERENCES "buildstake"."projects"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."repo_challenges" ADD CONSTRAINT "repo_challenges_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "buildstake"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."repo_challenges" ADD CONSTRAINT "repo_challenges_repo_id_repos_id_fk" FOREIGN KEY ("repo_id") REFERENCES "buildstake"."repos"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."resume_entries" ADD CONSTRAINT "resume_entries_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "buildstake"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."resumes" ADD CONSTRAINT "resumes_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "buildstake"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."profile_view_totals" ADD CONSTRAINT "profile_view_totals_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "buildstake"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."profile_views" ADD CONSTRAINT "profile_views_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "buildstake"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."profile_visits" ADD CONSTRAINT "profile_visits_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "buildstake"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."profile_visits" ADD CONSTRAINT "profile_visits_visitor_id_users_id_fk" FOREIGN KEY ("visitor_id") REFERENCES "buildstake"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "index_subjects_turn_at_index" ON "buildstake"."index_subjects" USING btree ("turn_at");--> statement-breakpoint
CREATE INDEX "relayed_claims_asked_at_index" ON "buildstake"."relayed_claims" USING btree ("asked_at");--> statement-breakpoint
CREATE INDEX "relayed_claims_subject_index" ON "buildstake"."relayed_claims" USING btree ("subject");--> statement-breakpoint
CREATE INDEX "github_visits_started_at_index" ON "buildstake"."github_visits" USING btree ("started_at");--> statement-breakpoint
CREATE INDEX "contract_callers_block_index" ON "buildstake"."contract_callers" USING btree ("block");--> statement-breakpoint
CREATE UNIQUE INDEX "emails_verified" ON "buildstake"."emails" USING btree ("email") WHERE is_verified;--> statement-breakpoint
CREATE UNIQUE INDEX "emails_primary" ON "buildstake"."emails" USING btree ("user_id") WHERE is_primary;--> statement-breakpoint
CREATE INDEX "mail_codes_expires_at_index" ON "buildstake"."mail_codes" USING btree ("expires_at");--> statement-breakpoint
CREATE INDEX "member_likes_liker_id_index" ON "buildstake"."member_likes" USING btree ("liker_id");--> statement-breakpoint
CREATE INDEX "github_replies_stored_at_index" ON "buildstake"."github_replies" USING btree ("stored_at");--> statement-breakpoint
CREATE UNIQUE INDEX "mission_claims_credited" ON "buildstake"."mission_claims" USING btree ("github_id","mission_id") WHERE github_id is not null;--> statement-breakpoint
CREATE INDEX "programs_starts_at_id_index" ON "buildstake"."programs" USING btree ("starts_at","id");--> statement-breakpoint
CREATE INDEX "binding_nonces_expires_at_index" ON "buildstake"."binding_nonces" USING btree ("expires_at");--> statement-breakpoint
CREATE UNIQUE INDEX "project_contracts_verified" ON "buildstake"."project_contracts" USING btree ("address") WHERE verified_at is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "project_repos_verified" ON "buildstake"."project_repos" USING btree ("repo_id") WHERE verified_at is not null;--> statement-breakpoint
CREATE INDEX "resume_entries_list_key_index" ON "buildstake"."resume_entries" USING btree ("list","key");--> statement-breakpoint
CREATE INDEX "profile_views_day_index" ON "buildstake"."profile_views" USING btree ("day");--> statement-breakpoint
CREATE INDEX "profile_visits_visitor_id_index" ON "buildstake"."profile_visits" USING btree ("visitor_id");--> statement-breakpoint
CREATE INDEX "profile_visits_visited_at_index" ON "buildstake"."profile_visits" USING btree ("visited_at");--> statement-breakpoint
CREATE INDEX "follows_followee_id_stamp_serial_index" ON "buildstake"."follows" USING btree ("followee_id","stamp","serial");--> statement-breakpoint
CREATE INDEX "attestations_subject_index" ON "buildstake"."attestations" USING btree ("subject");--> statement-breakpoint
CREATE INDEX "logins_user_id_index" ON "buildstake"."logins" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "posts_hidden" ON "buildstake"."posts" USING btree ("created_at","serial") WHERE is_hidden and not is_deleted;--> statement-breakpoint
CREATE INDEX "users_banned" ON "buildstake"."users" USING btree ("id") WHERE is_banned;--> statement-breakpoint
CREATE INDEX "projects_recommended" ON "buildstake"."projects" USING btree ("active_score","id") WHERE submitted_at is not null;--> statement-breakpoint
CREATE INDEX "projects_submitted" ON "buildstake"."projects" USING btree ("submitted_at","id") WHERE submitted_at is not null;--> statement-breakpoint
CREATE INDEX "projects_covers" ON "buildstake"."projects" USING btree ("cover_image_id") WHERE cover_image_id is not null;--> statement-breakpoint
CREATE INDEX "ledger_kind_target_mined_at_index" ON "buildstake"."ledger" USING btree ("kind","target","mined_at");--> statement-breakpoint
CREATE INDEX "uploads_user_id_index" ON "buildstake"."uploads" USING btree ("user_id");--> statement-breakpoint
ALTER TABLE "buildstake"."achievements" ADD CONSTRAINT "achievements_once" UNIQUE("user_id","icon_tag");--> statement-breakpoint
ALTER TABLE "buildstake"."users" ADD CONSTRAINT "users_serial_unique" UNIQUE("serial");--> statement-breakpoint
ALTER TABLE "buildstake"."projects" ADD CONSTRAINT "projects_wallet_unique" UNIQUE("wallet");--> statement-breakpoint
ALTER TABLE "buildstake"."projects" ADD CONSTRAINT "projects_client_id" UNIQUE("owner_id","client_id");