CREATE TABLE "buildstake"."project_snapshots" (
	"project_id" integer PRIMARY KEY NOT NULL,
	"taken_at" bigint NOT NULL,
	"content" jsonb NOT NULL,
	"image_ids" uuid[] NOT NULL
);
--> statement-breakpoint
CREATE TABLE "buildstake"."team_invitations" (
	"project_id" integer NOT NULL,
	"user_id" uuid NOT NULL,
	"place" smallint NOT NULL,
	CONSTRAINT "team_invitations_project_id_user_id_pk" PRIMARY KEY("project_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "buildstake"."brand_images" (
	"id" uuid PRIMARY KEY NOT NULL,
	"webp" "bytea" NOT NULL
);
--> statement-breakpoint
CREATE TABLE "buildstake"."branding" (
	"id" integer PRIMARY KEY DEFAULT 1 NOT NULL,
	"name" text DEFAULT '' NOT NULL,
	"accent" text DEFAULT '' NOT NULL,
	"logo_id" uuid,
	"hero_id" uuid,
	"rules" text DEFAULT '' NOT NULL,
	"questions" text DEFAULT '' NOT NULL,
	"conduct" text DEFAULT '' NOT NULL,
	"sponsors" jsonb DEFAULT '[]'::jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "buildstake"."reports" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "buildstake"."reports_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"reporter_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"subject" text NOT NULL,
	"category" text NOT NULL,
	"note" text NOT NULL,
	"at" bigint NOT NULL,
	"dismissed_at" bigint,
	CONSTRAINT "reports_once" UNIQUE("reporter_id","kind","subject")
);
--> statement-breakpoint
CREATE TABLE "buildstake"."award_shares" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "buildstake"."award_shares_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"award_id" integer NOT NULL,
	"user_id" uuid NOT NULL,
	"amount" numeric(78, 0) NOT NULL,
	"published_at" timestamp (3) with time zone NOT NULL,
	"is_settled" boolean DEFAULT false NOT NULL
);
--> statement-breakpoint
CREATE TABLE "buildstake"."awards" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "buildstake"."awards_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"name" text NOT NULL,
	"amount" integer NOT NULL,
	"track_id" integer,
	"sponsor" text DEFAULT '' NOT NULL,
	"kind" text,
	"project_id" integer,
	"user_id" uuid
);
--> statement-breakpoint
CREATE TABLE "buildstake"."publications" (
	"id" integer PRIMARY KEY DEFAULT 1 NOT NULL,
	"published_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "buildstake"."team_splits" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "buildstake"."team_splits_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"project_id" integer NOT NULL,
	"user_id" uuid NOT NULL,
	"parts" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "buildstake"."judging_criteria" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "buildstake"."judging_criteria_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"name" text NOT NULL,
	"description" text NOT NULL,
	"weight" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "buildstake"."deal_terms" (
	"id" integer PRIMARY KEY DEFAULT 1 NOT NULL,
	"reviews_each" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "buildstake"."judges" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "buildstake"."judges_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"name" text NOT NULL,
	"track_ids" integer[] DEFAULT '{}' NOT NULL,
	"user_id" uuid,
	"is_guest" boolean DEFAULT false NOT NULL,
	"link_hash" text,
	"repeat_hash" text,
	"is_absent" boolean DEFAULT false NOT NULL,
	"is_counted" boolean DEFAULT true NOT NULL,
	CONSTRAINT "judges_userId_unique" UNIQUE("user_id"),
	CONSTRAINT "judges_linkHash_unique" UNIQUE("link_hash"),
	CONSTRAINT "judges_repeatHash_unique" UNIQUE("repeat_hash")
);
--> statement-breakpoint
CREATE TABLE "buildstake"."reviews" (
	"judge_id" integer NOT NULL,
	"project_id" integer NOT NULL,
	"is_taken_back" boolean DEFAULT false NOT NULL,
	"has_stepped_back" boolean DEFAULT false NOT NULL,
	"marks" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"comment" text DEFAULT '' NOT NULL,
	"is_for_team" boolean DEFAULT false NOT NULL,
	"note" text DEFAULT '' NOT NULL,
	"writer_id" uuid,
	"stamps" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	CONSTRAINT "reviews_judge_id_project_id_pk" PRIMARY KEY("judge_id","project_id")
);
--> statement-breakpoint
ALTER TABLE "buildstake"."projects" ADD COLUMN "story" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "buildstake"."projects" ADD COLUMN "screenshot_ids" uuid[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "buildstake"."projects" ADD COLUMN "demo_url" text;--> statement-breakpoint
ALTER TABLE "buildstake"."projects" ADD COLUMN "slides_url" text;--> statement-breakpoint
ALTER TABLE "buildstake"."projects" ADD COLUMN "handed_over_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "buildstake"."projects" ADD COLUMN "is_let_in_late" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "buildstake"."contests" ADD COLUMN "submissions_close_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "buildstake"."contests" ADD COLUMN "judging_starts_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "buildstake"."contests" ADD COLUMN "winners_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "buildstake"."posts" ADD COLUMN "announcement" text;--> statement-breakpoint
ALTER TABLE "buildstake"."project_snapshots" ADD CONSTRAINT "project_snapshots_project_id_projects_id_fk" FOREIGN KEY ("project_id") REFERENCES "buildstake"."projects"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."team_invitations" ADD CONSTRAINT "team_invitations_project_id_projects_id_fk" FOREIGN KEY ("project_id") REFERENCES "buildstake"."projects"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."team_invitations" ADD CONSTRAINT "team_invitations_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "buildstake"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."reports" ADD CONSTRAINT "reports_reporter_id_users_id_fk" FOREIGN KEY ("reporter_id") REFERENCES "buildstake"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."award_shares" ADD CONSTRAINT "award_shares_award_id_awards_id_fk" FOREIGN KEY ("award_id") REFERENCES "buildstake"."awards"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."award_shares" ADD CONSTRAINT "award_shares_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "buildstake"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."awards" ADD CONSTRAINT "awards_project_id_projects_id_fk" FOREIGN KEY ("project_id") REFERENCES "buildstake"."projects"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."awards" ADD CONSTRAINT "awards_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "buildstake"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."team_splits" ADD CONSTRAINT "team_splits_project_id_projects_id_fk" FOREIGN KEY ("project_id") REFERENCES "buildstake"."projects"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."team_splits" ADD CONSTRAINT "team_splits_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "buildstake"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."judges" ADD CONSTRAINT "judges_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "buildstake"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."reviews" ADD CONSTRAINT "reviews_judge_id_judges_id_fk" FOREIGN KEY ("judge_id") REFERENCES "buildstake"."judges"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."reviews" ADD CONSTRAINT "reviews_project_id_projects_id_fk" FOREIGN KEY ("project_id") REFERENCES "buildstake"."projects"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."reviews" ADD CONSTRAINT "reviews_writer_id_users_id_fk" FOREIGN KEY ("writer_id") REFERENCES "buildstake"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "project_snapshots_image_ids_index" ON "buildstake"."project_snapshots" USING gin ("image_ids");--> statement-breakpoint
CREATE INDEX "team_invitations_user_id_index" ON "buildstake"."team_invitations" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "award_shares_user_id_index" ON "buildstake"."award_shares" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "team_splits_project_id_index" ON "buildstake"."team_splits" USING btree ("project_id");--> statement-breakpoint
CREATE INDEX "team_splits_user_id_index" ON "buildstake"."team_splits" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "reviews_project_id_index" ON "buildstake"."reviews" USING btree ("project_id");--> statement-breakpoint
CREATE INDEX "reviews_writer_id_index" ON "buildstake"."reviews" USING btree ("writer_id");--> statement-breakpoint
CREATE INDEX "projects_screenshots" ON "buildstake"."projects" USING gin ("screenshot_ids");--> statement-breakpoint
CREATE INDEX "posts_announced" ON "buildstake"."posts" USING btree ("created_at","serial") WHERE announcement is not null;--> statement-breakpoint
CREATE INDEX "payouts_unpaid" ON "buildstake"."payouts" USING btree ("id") WHERE status <> 'paid';--> statement-breakpoint
CREATE INDEX "mission_claims_mission_id_index" ON "buildstake"."mission_claims" USING btree ("mission_id");--> statement-breakpoint
-- Teammates were listed without being asked. They stay, and are told once that they can leave.
INSERT INTO buildstake.notifications (user_id, kind, cause, "group", actor_id, "values", at)
SELECT user_id, 'team', id || ':listed', 'team:' || id || ':listed', owner_id,
	jsonb_build_object('event', 'listed', 'name', project_name, 'title', title),
	extract(epoch FROM now()) * 1000
FROM buildstake.project_teammates JOIN buildstake.projects ON id = project_id;
