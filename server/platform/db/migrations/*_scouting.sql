--> statement-breakpoint
-- data
-- The key of the Rising order: `riseOf` in domain/scoring/trend.ts, made positive.
CREATE FUNCTION buildstake.rising_key(scores double precision[], build_index double precision) RETURNS integer
LANGUAGE sql IMMUTABLE AS $$
	SELECT round((greatest(scores[1], scores[2], 0) - build_index) * 100)::integer + 10000
$$;--> statement-breakpoint
-- Whoever makes a listing holds a share lock on its source, so this misses no change under way.
CREATE FUNCTION buildstake.key_new_listing() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
	IF TG_TABLE_NAME = 'builder_listings' THEN
		SELECT buildstake.rising_key(weekly_scores, build_index) INTO NEW.rising FROM buildstake.builders WHERE id = NEW.id;
	ELSE
		SELECT buildstake.rising_key(weekly_scores, build_index) INTO NEW.rising FROM buildstake.projects WHERE id = NEW.id;
	END IF;
	RETURN NEW;
END $$;--> statement-breakpoint
CREATE TRIGGER key_new BEFORE INSERT ON buildstake.builder_listings
FOR EACH ROW EXECUTE FUNCTION buildstake.key_new_listing();--> statement-breakpoint
CREATE TRIGGER key_new BEFORE INSERT ON buildstake.project_listings
FOR EACH ROW EXECUTE FUNCTION buildstake.key_new_listing();--> statement-breakpoint
CREATE FUNCTION buildstake.list_rising() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE fresh integer := buildstake.rising_key(NEW.weekly_scores, NEW.build_index);
BEGIN
	IF TG_TABLE_NAME = 'builders' THEN
		UPDATE buildstake.builder_listings SET rising = fresh WHERE id = NEW.id AND rising <> fresh;
	ELSE
		UPDATE buildstake.project_listings SET rising = fresh WHERE id = NEW.id AND rising <> fresh;
	END IF;
	RETURN NULL;
END $$;--> statement-breakpoint
CREATE TRIGGER list_rising AFTER UPDATE OF weekly_scores, build_index ON buildstake.builders
FOR EACH ROW EXECUTE FUNCTION buildstake.list_rising();--> statement-breakpoint
CREATE TRIGGER list_rising AFTER UPDATE OF weekly_scores, build_index ON buildstake.projects
FOR EACH ROW EXECUTE FUNCTION buildstake.list_rising();--> statement-breakpoint
UPDATE buildstake.builder_listings SET rising = buildstake.rising_key(weekly_scores, build_index)
FROM buildstake.builders WHERE builders.id = builder_listings.id;--> statement-breakpoint
UPDATE buildstake.project_listings SET rising = buildstake.rising_key(weekly_scores, build_index)
FROM buildstake.projects WHERE projects.id = project_listings.id;--> statement-breakpoint
UPDATE buildstake.pools SET backers = held.backers
FROM (SELECT kind, target, count(*) AS backers FROM buildstake.positions WHERE amount > 0 GROUP BY kind, target) held
WHERE (held.kind, held.target) = (pools.kind, pools.address);--> statement-breakpoint
-- The reward stream so far. A change of weight was kept without its time, so it takes that of the
-- last entry before it.
INSERT INTO buildstake.stream_marks (block, at, weighted, accrued)
WITH events AS (
	SELECT block, log_index, kind, target, CASE type WHEN 'stake' THEN amount ELSE -amount END AS staked, 0 AS weighed
	FROM buildstake.ledger WHERE target IS NOT NULL
	UNION ALL
	SELECT block, log_index, kind, target, 0, weight - lag(weight, 1, 0) OVER (PARTITION BY kind, target ORDER BY block, log_index)
	FROM buildstake.weight_changes
), pooled AS (
	SELECT block, staked, weighed, sum(staked) OVER pool AS stake, sum(weighed) OVER pool AS weight
	FROM events WINDOW pool AS (PARTITION BY kind, target ORDER BY block, log_index)
), blocks AS (
	SELECT block,
		sum(sum(stake * weight - (stake - staked) * (weight - weighed))) OVER (ORDER BY block) AS weighted,
		max(coalesce((
			SELECT extract(epoch FROM mined_at)::bigint FROM buildstake.ledger
			WHERE ledger.block <= pooled.block ORDER BY ledger.block DESC LIMIT 1
		), 0)) OVER (ORDER BY block) AS seconds
	FROM pooled GROUP BY block
), steps AS (
	SELECT block, seconds, weighted, coalesce(
		least(emission_cap, div(emission_rate * 1e36, nullif(lag(weighted) OVER earlier, 0))) * (seconds - lag(seconds) OVER earlier), 0
	) AS growth
	FROM blocks, buildstake.contests WINDOW earlier AS (ORDER BY block)
)
SELECT block, seconds * 1000, weighted, sum(growth) OVER (ORDER BY block) FROM steps;
