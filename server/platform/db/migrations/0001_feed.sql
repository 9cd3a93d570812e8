CREATE TABLE "buildstake"."comments" (
	"id" uuid PRIMARY KEY NOT NULL,
	"serial" bigint GENERATED ALWAYS AS IDENTITY (sequence name "buildstake"."comments_serial_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"post_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"content" text DEFAULT '' NOT NULL,
	"is_deleted" boolean DEFAULT false NOT NULL,
	"created_at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "buildstake"."likes" (
	"post_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"is_liked" boolean NOT NULL,
	"stamp" bigint NOT NULL,
	"client" text,
	CONSTRAINT "likes_post_id_user_id_pk" PRIMARY KEY("post_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "buildstake"."posts" (
	"id" uuid PRIMARY KEY NOT NULL,
	"serial" bigint GENERATED ALWAYS AS IDENTITY (sequence name "buildstake"."posts_serial_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"user_id" uuid NOT NULL,
	"type" text DEFAULT 'ORG' NOT NULL,
	"title" text DEFAULT '' NOT NULL,
	"content" text DEFAULT '' NOT NULL,
	"topic" text,
	"project_id" integer,
	"like_count" integer DEFAULT 0 NOT NULL,
	"comment_count" integer DEFAULT 0 NOT NULL,
	"trend_score" bigint NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"is_deleted" boolean DEFAULT false NOT NULL,
	"created_at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "buildstake"."projects" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "buildstake"."projects_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"owner_id" uuid NOT NULL,
	"project_name" text NOT NULL,
	"title" text NOT NULL,
	"introduction" text DEFAULT '' NOT NULL,
	"search_text" text NOT NULL,
	"created_at" bigint NOT NULL,
	CONSTRAINT "projects_projectName_unique" UNIQUE("project_name")
);
--> statement-breakpoint
CREATE TABLE "buildstake"."uploads" (
	"id" uuid PRIMARY KEY NOT NULL,
	"user_id" uuid NOT NULL,
	"webp" "bytea",
	"width" integer NOT NULL,
	"height" integer NOT NULL,
	"post_id" uuid,
	"place" smallint,
	"sent_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "buildstake"."comments" ADD CONSTRAINT "comments_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "buildstake"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."likes" ADD CONSTRAINT "likes_post_id_posts_id_fk" FOREIGN KEY ("post_id") REFERENCES "buildstake"."posts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."likes" ADD CONSTRAINT "likes_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "buildstake"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."posts" ADD CONSTRAINT "posts_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "buildstake"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."posts" ADD CONSTRAINT "posts_project_id_projects_id_fk" FOREIGN KEY ("project_id") REFERENCES "buildstake"."projects"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."projects" ADD CONSTRAINT "projects_owner_id_users_id_fk" FOREIGN KEY ("owner_id") REFERENCES "buildstake"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."uploads" ADD CONSTRAINT "uploads_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "buildstake"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buildstake"."uploads" ADD CONSTRAINT "uploads_post_id_posts_id_fk" FOREIGN KEY ("post_id") REFERENCES "buildstake"."posts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "comments_post_id_created_at_serial_index" ON "buildstake"."comments" USING btree ("post_id","created_at","serial");--> statement-breakpoint
CREATE INDEX "comments_post_id_user_id_serial_index" ON "buildstake"."comments" USING btree ("post_id","user_id","serial");--> statement-breakpoint
CREATE INDEX "posts_latest" ON "buildstake"."posts" USING btree ("created_at","serial") WHERE not is_deleted;--> statement-breakpoint
CREATE INDEX "posts_trending" ON "buildstake"."posts" USING btree ("trend_score","serial") WHERE not is_deleted;--> statement-breakpoint
CREATE INDEX "posts_activities" ON "buildstake"."posts" USING btree ("created_at","serial") WHERE not is_deleted and type <> 'ORG';--> statement-breakpoint
CREATE INDEX "posts_by_author" ON "buildstake"."posts" USING btree ("user_id","created_at","serial") WHERE not is_deleted;--> statement-breakpoint
CREATE INDEX "posts_by_project" ON "buildstake"."posts" USING btree ("project_id","created_at","serial") WHERE not is_deleted;--> statement-breakpoint
CREATE INDEX "projects_created_at_id_index" ON "buildstake"."projects" USING btree ("created_at","id");--> statement-breakpoint
CREATE INDEX "uploads_post_id_index" ON "buildstake"."uploads" USING btree ("post_id");--> statement-breakpoint
CREATE INDEX "uploads_unattached" ON "buildstake"."uploads" USING btree ("sent_at") WHERE post_id is null;