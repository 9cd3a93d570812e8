CREATE TABLE "buildstake"."builder_listings" (
	"id" integer PRIMARY KEY NOT NULL,
	"pool_id" bigint NOT NULL,
	"active_score" integer NOT NULL,
	"weight" integer NOT NULL,
	"total_staked" numeric(78, 0) NOT NULL,
	"search_text" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "buildstake"."project_listings" (
	"id" integer PRIMARY KEY NOT NULL,
	"pool_id" bigint NOT NULL,
	"active_score" integer NOT NULL,
	"weight" integer NOT NULL,
	"total_staked" numeric(78, 0) NOT NULL,
	"search_text" text NOT NULL,
	"track_id" integer,
	"submitted_at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "buildstake"."tallies" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "buildstake"."tallies_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"list" text NOT NULL,
	"bucket" bigint NOT NULL,
	"entries" integer NOT NULL
);
--> statement-breakpoint
DROP INDEX "buildstake"."builders_active_score_id_index";--> statement-breakpoint
DROP INDEX "buildstake"."projects_recommended";--> statement-breakpoint
DROP INDEX "buildstake"."pools_kind_weight_id_index";--> statement-breakpoint
DROP INDEX "buildstake"."pools_kind_total_staked_id_index";--> statement-breakpoint
DROP INDEX "buildstake"."posts_by_author";--> statement-breakpoint
CREATE INDEX "builder_listings_pool" ON "buildstake"."builder_listings" USING btree ("pool_id");--> statement-breakpoint
CREATE INDEX "builder_listings_score" ON "buildstake"."builder_listings" USING btree ("active_score","id");--> statement-breakpoint
CREATE INDEX "builder_listings_weight" ON "buildstake"."builder_listings" USING btree ("weight","pool_id");--> statement-breakpoint
CREATE INDEX "builder_listings_stake" ON "buildstake"."builder_listings" USING btree ("total_staked","pool_id");--> statement-breakpoint
CREATE INDEX "project_listings_pool" ON "buildstake"."project_listings" USING btree ("pool_id");--> statement-breakpoint
CREATE INDEX "project_listings_score" ON "buildstake"."project_listings" USING btree ("active_score","id");--> statement-breakpoint
CREATE INDEX "project_listings_track_score" ON "buildstake"."project_listings" USING btree ("track_id","active_score","id");--> statement-breakpoint
CREATE INDEX "project_listings_date" ON "buildstake"."project_listings" USING btree ("submitted_at","id");--> statement-breakpoint
CREATE INDEX "project_listings_track_date" ON "buildstake"."project_listings" USING btree ("track_id","submitted_at","id");--> statement-breakpoint
CREATE INDEX "project_listings_weight" ON "buildstake"."project_listings" USING btree ("weight","pool_id");--> statement-breakpoint
CREATE INDEX "project_listings_track_weight" ON "buildstake"."project_listings" USING btree ("track_id","weight","pool_id");--> statement-breakpoint
CREATE INDEX "project_listings_stake" ON "buildstake"."project_listings" USING btree ("total_staked","pool_id");--> statement-breakpoint
CREATE INDEX "project_listings_track_stake" ON "buildstake"."project_listings" USING btree ("track_id","total_staked","pool_id");--> statement-breakpoint
CREATE INDEX "tallies_list_bucket_index" ON "buildstake"."tallies" USING btree ("list","bucket");--> statement-breakpoint
CREATE INDEX "posts_by_author" ON "buildstake"."posts" USING btree ("user_id","created_at","serial","trend_score","type","is_hidden") WHERE not is_deleted;--> statement-breakpoint
-- Never waits: where another transaction holds the bucket's row, this one adds a row of its own.
CREATE FUNCTION buildstake.tally(in_list text, in_bucket bigint, change bigint) RETURNS void
LANGUAGE plpgsql AS $$ BEGIN
	UPDATE buildstake.tallies SET entries = entries + change WHERE id = (
		SELECT id FROM buildstake.tallies WHERE list = in_list AND bucket = in_bucket
		LIMIT 1 FOR UPDATE SKIP LOCKED
	);
	IF NOT FOUND THEN
		INSERT INTO buildstake.tallies (list, bucket, entries) VALUES (in_list, in_bucket, change);
	END IF;
END $$;--> statement-breakpoint
-- The feeds that a post is in. A bucket spans 2^24 ms of the feed's key: under five hours.
CREATE FUNCTION buildstake.feed_places(created bigint, trend bigint, kind text)
RETURNS TABLE (list text, bucket bigint) LANGUAGE sql IMMUTABLE AS $$
	SELECT list, key | 16777215
	FROM (VALUES ('latest', created), ('trending', trend), ('activities', created)) AS feeds (list, key)
	WHERE list <> 'activities' OR kind <> 'ORG'
$$;--> statement-breakpoint
CREATE FUNCTION buildstake.tally_new_posts() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
	PERFORM buildstake.tally(list, bucket, count(*))
	FROM added, buildstake.feed_places(created_at, trend_score, type)
	WHERE NOT (is_deleted OR is_hidden) GROUP BY list, bucket;
	RETURN NULL;
END $$;--> statement-breakpoint
CREATE TRIGGER tally_new AFTER INSERT ON buildstake.posts REFERENCING NEW TABLE AS added
FOR EACH STATEMENT EXECUTE FUNCTION buildstake.tally_new_posts();--> statement-breakpoint
CREATE FUNCTION buildstake.tally_changed_post() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
	PERFORM buildstake.tally(list, bucket, sum(change)) FROM (
		SELECT *, -1 AS change FROM buildstake.feed_places(OLD.created_at, OLD.trend_score, OLD.type)
		WHERE NOT (OLD.is_deleted OR OLD.is_hidden)
		UNION ALL
		SELECT *, 1 FROM buildstake.feed_places(NEW.created_at, NEW.trend_score, NEW.type)
		WHERE NOT (NEW.is_deleted OR NEW.is_hidden)
	) AS changes GROUP BY list, bucket HAVING sum(change) <> 0;
	RETURN NULL;
END $$;--> statement-breakpoint
CREATE TRIGGER tally_changed
AFTER DELETE OR UPDATE OF created_at, trend_score, type, is_deleted, is_hidden ON buildstake.posts
FOR EACH ROW EXECUTE FUNCTION buildstake.tally_changed_post();--> statement-breakpoint
-- Buckets of 1,024 ids keep a bulk insert from rewriting one row over and over.
CREATE FUNCTION buildstake.tally_listing() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
	listing record := coalesce(NEW, OLD);
	change integer := CASE TG_OP WHEN 'INSERT' THEN 1 ELSE -1 END;
BEGIN
	PERFORM buildstake.tally(TG_ARGV[0], listing.id | 1023, change);
	IF TG_ARGV[0] = 'projects' THEN
		PERFORM buildstake.tally(concat('track ', listing.track_id), listing.id | 1023, change);
	END IF;
	RETURN NULL;
END $$;--> statement-breakpoint
CREATE TRIGGER tally AFTER INSERT OR DELETE ON buildstake.builder_listings
FOR EACH ROW EXECUTE FUNCTION buildstake.tally_listing('builders');--> statement-breakpoint
CREATE TRIGGER tally AFTER INSERT OR DELETE ON buildstake.project_listings
FOR EACH ROW EXECUTE FUNCTION buildstake.tally_listing('projects');--> statement-breakpoint
-- A listing is made whole under share locks, so that it misses no change under way. After that,
-- each source writes only its own columns, so that two writers never undo each other.
CREATE FUNCTION buildstake.relist_builder(builder_id integer) RETURNS void
LANGUAGE plpgsql AS $$ BEGIN
	DELETE FROM buildstake.builder_listings WHERE id = builder_id;
	INSERT INTO buildstake.builder_listings (id, pool_id, active_score, weight, total_staked, search_text)
	SELECT builders.id, pools.id, active_score, weight, total_staked, search_text
	FROM buildstake.builders
	JOIN buildstake.users ON users.id = user_id
	JOIN buildstake.pools ON kind = 0 AND pools.address = users.address
	WHERE builders.id = builder_id AND NOT banned FOR SHARE;
END $$;--> statement-breakpoint
CREATE FUNCTION buildstake.relist_project(project_id integer) RETURNS void
LANGUAGE plpgsql AS $$ BEGIN
	DELETE FROM buildstake.project_listings WHERE id = project_id;
	INSERT INTO buildstake.project_listings
		(id, pool_id, active_score, weight, total_staked, search_text, track_id, submitted_at)
	SELECT projects.id, pools.id, active_score, weight, total_staked, search_text, track_id, submitted_at
	FROM buildstake.projects
	JOIN buildstake.pools ON kind = 1 AND address = wallet
	WHERE projects.id = project_id AND submitted_at IS NOT NULL FOR SHARE;
END $$;--> statement-breakpoint
CREATE FUNCTION buildstake.list_builder() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
	IF (NEW.user_id, NEW.banned) IS DISTINCT FROM (OLD.user_id, OLD.banned) THEN
		PERFORM buildstake.relist_builder(coalesce(NEW.id, OLD.id));
	ELSIF NEW.active_score <> OLD.active_score THEN
		UPDATE buildstake.builder_listings SET active_score = NEW.active_score WHERE id = NEW.id;
	END IF;
	RETURN NULL;
END $$;--> statement-breakpoint
CREATE TRIGGER list AFTER INSERT OR DELETE OR UPDATE OF user_id, banned, active_score ON buildstake.builders
FOR EACH ROW EXECUTE FUNCTION buildstake.list_builder();--> statement-breakpoint
CREATE FUNCTION buildstake.list_user() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
	IF NEW.address IS DISTINCT FROM OLD.address THEN
		PERFORM buildstake.relist_builder(id) FROM buildstake.builders WHERE user_id = NEW.id;
	ELSIF NEW.search_text <> OLD.search_text THEN
		UPDATE buildstake.builder_listings SET search_text = NEW.search_text
		WHERE id = (SELECT id FROM buildstake.builders WHERE user_id = NEW.id);
	END IF;
	RETURN NULL;
END $$;--> statement-breakpoint
CREATE TRIGGER list AFTER UPDATE OF address, search_text ON buildstake.users
FOR EACH ROW EXECUTE FUNCTION buildstake.list_user();--> statement-breakpoint
CREATE FUNCTION buildstake.list_project() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
	IF (NEW.wallet, NEW.track_id, NEW.submitted_at)
		IS DISTINCT FROM (OLD.wallet, OLD.track_id, OLD.submitted_at) THEN
		PERFORM buildstake.relist_project(coalesce(NEW.id, OLD.id));
	ELSIF (NEW.active_score, NEW.search_text) <> (OLD.active_score, OLD.search_text) THEN
		UPDATE buildstake.project_listings
		SET active_score = NEW.active_score, search_text = NEW.search_text WHERE id = NEW.id;
	END IF;
	RETURN NULL;
END $$;--> statement-breakpoint
CREATE TRIGGER list AFTER INSERT OR DELETE OR UPDATE OF wallet, track_id, submitted_at, active_score, search_text ON buildstake.projects
FOR EACH ROW EXECUTE FUNCTION buildstake.list_project();--> statement-breakpoint
CREATE FUNCTION buildstake.list_pool() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
	IF TG_OP = 'INSERT' AND NEW.kind = 0 THEN
		PERFORM buildstake.relist_builder(builders.id)
		FROM buildstake.builders JOIN buildstake.users ON users.id = user_id WHERE address = NEW.address;
	ELSIF TG_OP = 'INSERT' THEN
		PERFORM buildstake.relist_project(id) FROM buildstake.projects WHERE wallet = NEW.address;
	ELSIF NEW.kind = 0 THEN
		UPDATE buildstake.builder_listings
		SET weight = NEW.weight, total_staked = NEW.total_staked WHERE pool_id = NEW.id;
	ELSE
		UPDATE buildstake.project_listings
		SET weight = NEW.weight, total_staked = NEW.total_staked WHERE pool_id = NEW.id;
	END IF;
	RETURN NULL;
END $$;--> statement-breakpoint
CREATE TRIGGER list AFTER INSERT OR UPDATE OF weight, total_staked ON buildstake.pools
FOR EACH ROW EXECUTE FUNCTION buildstake.list_pool();--> statement-breakpoint
-- What is there already. Creating the triggers has locked writers out until this commits.
SELECT count(buildstake.relist_builder(id)) FROM buildstake.builders;--> statement-breakpoint
SELECT count(buildstake.relist_project(id)) FROM buildstake.projects;--> statement-breakpoint
INSERT INTO buildstake.tallies (list, bucket, entries)
SELECT list, bucket, count(*)
FROM buildstake.posts, buildstake.feed_places(created_at, trend_score, type)
WHERE NOT (is_deleted OR is_hidden) GROUP BY list, bucket;
