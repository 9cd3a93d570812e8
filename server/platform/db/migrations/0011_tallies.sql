CREATE FUNCTION buildstake.tally_member() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
	PERFORM buildstake.tally('members', coalesce(NEW.id, OLD.id) | 255, CASE TG_OP WHEN 'INSERT' THEN 1 ELSE -1 END);
	RETURN NULL;
END $$;--> statement-breakpoint
CREATE TRIGGER tally AFTER INSERT OR DELETE ON buildstake.members
FOR EACH ROW EXECUTE FUNCTION buildstake.tally_member();--> statement-breakpoint
-- By the time of creation, in the feed's buckets. A deleted project keeps a row under a name of its own.
CREATE FUNCTION buildstake.tally_project() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
	IF OLD.project_name <> 'deleted--' || OLD.id THEN
		PERFORM buildstake.tally('all projects', OLD.created_at | 16777215, -1);
	END IF;
	IF NEW.project_name <> 'deleted--' || NEW.id THEN
		PERFORM buildstake.tally('all projects', NEW.created_at | 16777215, 1);
	END IF;
	RETURN NULL;
END $$;--> statement-breakpoint
CREATE TRIGGER tally AFTER INSERT OR DELETE OR UPDATE OF project_name, created_at ON buildstake.projects
FOR EACH ROW EXECUTE FUNCTION buildstake.tally_project();--> statement-breakpoint
INSERT INTO buildstake.tallies (list, bucket, entries)
SELECT 'members', id | 255, count(*) FROM buildstake.members GROUP BY 2
UNION ALL
SELECT 'all projects', created_at | 16777215, count(*) FROM buildstake.projects
WHERE project_name <> 'deleted--' || id GROUP BY 2;
