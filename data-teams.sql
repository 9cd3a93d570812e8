-- Teammates were listed without being asked. They stay, and are told once that they can leave.
INSERT INTO buildstake.notifications (user_id, kind, cause, "group", actor_id, "values", at)
SELECT user_id, 'team', id || ':listed', 'team:' || id || ':listed', owner_id,
	jsonb_build_object('event', 'listed', 'name', project_name, 'title', title),
	extract(epoch FROM now()) * 1000
FROM buildstake.project_teammates JOIN buildstake.projects ON id = project_id;
