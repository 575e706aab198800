CREATE TABLE collect_source (
    id TEXT NOT NULL PRIMARY KEY,
    name TEXT NOT NULL UNIQUE,
    list_url TEXT NOT NULL,
    rules TEXT NOT NULL,
    secret_headers BLOB,
    enabled BOOLEAN NOT NULL,
    delay_ms BIGINT NOT NULL,
    max_pages BIGINT NOT NULL,
    other_hosts TEXT NOT NULL,
    cron TEXT,
    next_run_time BIGINT,
    trouble TEXT,
    last_run_id TEXT,
    owner_id TEXT,
    depart_id TEXT,
    revision BIGINT NOT NULL,
    create_by TEXT,
    create_time BIGINT NOT NULL,
    update_by TEXT,
    update_time BIGINT
);

CREATE TABLE collect_run (
    id TEXT NOT NULL PRIMARY KEY,
    source_id TEXT NOT NULL REFERENCES collect_source (id) ON DELETE CASCADE,
    source_revision BIGINT NOT NULL,
    status TEXT NOT NULL,
    incremental BOOLEAN NOT NULL,
    scheduled BOOLEAN NOT NULL,
    host TEXT NOT NULL,
    worker TEXT,
    listed BOOLEAN NOT NULL,
    next_page TEXT,
    next_position BIGINT NOT NULL,
    pages BIGINT NOT NULL,
    found BIGINT NOT NULL,
    fetched BIGINT NOT NULL,
    added BIGINT NOT NULL,
    updated BIGINT NOT NULL,
    unchanged BIGINT NOT NULL,
    failed BIGINT NOT NULL,
    skipped BIGINT NOT NULL,
    blank BIGINT NOT NULL,
    message TEXT,
    rules_unmatched BOOLEAN NOT NULL,
    start_time BIGINT,
    end_time BIGINT,
    create_by TEXT,
    create_time BIGINT NOT NULL
);
CREATE INDEX collect_run_by_source ON collect_run (source_id, id);
CREATE INDEX collect_run_by_host ON collect_run (host, status);
CREATE UNIQUE INDEX collect_run_active ON collect_run (source_id) WHERE status IN ('queued', 'running');

CREATE TABLE collect_run_item (
    run_id TEXT NOT NULL REFERENCES collect_run (id) ON DELETE CASCADE,
    position BIGINT NOT NULL,
    url TEXT NOT NULL,
    pending BOOLEAN NOT NULL,
    hints TEXT NOT NULL,
    detail TEXT,
    PRIMARY KEY (run_id, position)
);
CREATE UNIQUE INDEX collect_run_item_url ON collect_run_item (run_id, url);

CREATE TABLE collect_run_error (
    id TEXT NOT NULL PRIMARY KEY,
    run_id TEXT NOT NULL REFERENCES collect_run (id) ON DELETE CASCADE,
    url TEXT NOT NULL,
    message TEXT NOT NULL
);
CREATE INDEX collect_run_error_by_run ON collect_run_error (run_id);

CREATE TABLE collect_wrapper (
    source_id TEXT NOT NULL REFERENCES collect_source (id) ON DELETE CASCADE,
    url TEXT NOT NULL,
    hints TEXT NOT NULL,
    PRIMARY KEY (source_id, url)
);

CREATE TABLE collect_host (
    host TEXT NOT NULL PRIMARY KEY,
    request_time BIGINT NOT NULL,
    release_time BIGINT NOT NULL
);
