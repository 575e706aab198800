CREATE TABLE process_instance (
    id TEXT NOT NULL PRIMARY KEY,
    definition_id TEXT NOT NULL,
    version_id TEXT NOT NULL REFERENCES process_version (id),
    record_id TEXT NOT NULL REFERENCES form_record (id) ON DELETE CASCADE,
    form_code TEXT NOT NULL,
    title TEXT NOT NULL,
    starter_id TEXT NOT NULL,
    starter TEXT NOT NULL,
    starter_name TEXT NOT NULL,
    depart_id TEXT,
    status TEXT NOT NULL,
    state TEXT NOT NULL,
    recall_time BIGINT,
    recall_reason TEXT,
    recalled_data TEXT,
    suspend_time BIGINT,
    suspended_with_version BOOLEAN NOT NULL DEFAULT FALSE,
    create_time BIGINT NOT NULL,
    end_time BIGINT
);
CREATE UNIQUE INDEX process_instance_running_record_id ON process_instance (record_id) WHERE end_time IS NULL;
CREATE INDEX process_instance_running_by_version_id ON process_instance (version_id) WHERE end_time IS NULL;
CREATE INDEX process_instance_by_record_id ON process_instance (record_id);
CREATE INDEX process_instance_by_definition_id ON process_instance (definition_id, create_time);
CREATE INDEX process_instance_by_starter_id ON process_instance (starter_id, create_time, id);
CREATE INDEX process_instance_by_status ON process_instance (status, create_time);
CREATE INDEX process_instance_by_create_time ON process_instance (create_time);
CREATE INDEX process_instance_by_end_time ON process_instance (end_time);

CREATE TABLE process_task (
    id TEXT NOT NULL PRIMARY KEY,
    instance_id TEXT NOT NULL REFERENCES process_instance (id) ON DELETE CASCADE,
    kind TEXT NOT NULL,
    visit BIGINT,
    engine_task BIGINT,
    node_id TEXT NOT NULL,
    node_name TEXT NOT NULL,
    status TEXT NOT NULL,
    inbox TEXT,
    paused BOOLEAN NOT NULL DEFAULT FALSE,
    pool TEXT,
    assignee_id TEXT,
    assignee TEXT,
    handler_name TEXT NOT NULL,
    principal_id TEXT,
    principal_name TEXT,
    vacated_by TEXT,
    target_name TEXT,
    comment TEXT,
    files TEXT,
    hidden TEXT,
    undone BOOLEAN NOT NULL,
    ordinal BIGINT NOT NULL DEFAULT 0,
    create_time BIGINT NOT NULL,
    due_time BIGINT,
    urge_time BIGINT,
    end_time BIGINT
);
-- Holds open tasks only, so the to-do list costs the same however many have been finished.
CREATE INDEX process_task_by_inbox ON process_task (inbox, create_time, id, paused) WHERE inbox IS NOT NULL;
CREATE INDEX process_task_by_instance_id ON process_task (instance_id);
CREATE INDEX process_task_by_assignee_id ON process_task (assignee_id, end_time, id, status) WHERE end_time IS NOT NULL;
CREATE INDEX process_task_copies ON process_task (assignee_id, end_time, id) WHERE kind = 'cc';
CREATE INDEX process_task_hiding ON process_task (assignee_id) WHERE hidden IS NOT NULL;
CREATE INDEX process_task_by_principal_id ON process_task (principal_id) WHERE principal_id IS NOT NULL;

CREATE TABLE process_wait (
    id TEXT NOT NULL PRIMARY KEY,
    instance_id TEXT NOT NULL REFERENCES process_instance (id) ON DELETE CASCADE,
    kind TEXT NOT NULL,
    engine_number BIGINT NOT NULL,
    node_id TEXT NOT NULL,
    node_name TEXT NOT NULL,
    due_time BIGINT NOT NULL,
    attempts BIGINT NOT NULL,
    problem TEXT,
    problem_time BIGINT,
    create_time BIGINT NOT NULL
);
CREATE INDEX process_wait_by_instance_id ON process_wait (instance_id);
CREATE INDEX process_wait_by_problem_time ON process_wait (problem_time) WHERE problem_time IS NOT NULL;

CREATE TABLE process_proxy (
    id TEXT NOT NULL PRIMARY KEY,
    user_id TEXT NOT NULL UNIQUE,
    agent_id TEXT NOT NULL,
    start_time BIGINT NOT NULL,
    end_time BIGINT NOT NULL,
    enabled BOOLEAN NOT NULL,
    revision BIGINT NOT NULL
);
CREATE INDEX process_proxy_by_agent_id ON process_proxy (agent_id);
