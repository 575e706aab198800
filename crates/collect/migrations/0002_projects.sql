CREATE TABLE collect_project (
    id TEXT NOT NULL PRIMARY KEY,
    number BIGINT NOT NULL UNIQUE,
    title TEXT NOT NULL,
    notice_type TEXT NOT NULL,
    publish_date TEXT,
    deadline TEXT,
    deadline_time BIGINT,
    project_code TEXT,
    purchaser TEXT,
    agency TEXT,
    winners TEXT,
    budget_fen BIGINT,
    award_fen BIGINT,
    region TEXT,
    province TEXT,
    city TEXT,
    county TEXT,
    region_text TEXT,
    notice_count BIGINT NOT NULL,
    corrections TEXT,
    follower_id TEXT REFERENCES sys_user (id) ON DELETE SET NULL,
    follow_time BIGINT,
    create_time BIGINT NOT NULL,
    update_time BIGINT NOT NULL
);
CREATE INDEX collect_project_by_publish_date ON collect_project (publish_date DESC NULLS LAST, id DESC);
CREATE INDEX collect_project_by_create_time ON collect_project (create_time);
CREATE INDEX collect_project_by_update_time ON collect_project (update_time);
CREATE INDEX collect_project_by_follower_id ON collect_project (follower_id) WHERE follower_id IS NOT NULL;

-- A project that became part of another. Its address still opens, and its number is not given out again.
CREATE TABLE collect_merged_project (
    id TEXT NOT NULL PRIMARY KEY,
    number BIGINT NOT NULL UNIQUE,
    project_id TEXT NOT NULL REFERENCES collect_project (id)
);
CREATE INDEX collect_merged_project_by_project ON collect_merged_project (project_id);

CREATE TABLE collect_notice (
    id TEXT NOT NULL PRIMARY KEY,
    url TEXT NOT NULL UNIQUE,
    source_id TEXT REFERENCES collect_source (id) ON DELETE SET NULL,
    project_id TEXT NOT NULL REFERENCES collect_project (id),
    pinned BOOLEAN NOT NULL,
    code_key TEXT,
    name_key TEXT NOT NULL,
    purchaser_key TEXT,
    etag TEXT,
    last_modified TEXT,
    fetch_time BIGINT NOT NULL,
    create_time BIGINT NOT NULL,
    title TEXT NOT NULL,
    hints TEXT NOT NULL,
    fields TEXT NOT NULL,
    passages TEXT NOT NULL,
    body TEXT NOT NULL
);
CREATE INDEX collect_notice_by_project ON collect_notice (project_id, source_id);
CREATE INDEX collect_notice_by_source ON collect_notice (source_id, project_id);
CREATE INDEX collect_notice_by_code ON collect_notice (code_key, purchaser_key);
CREATE INDEX collect_notice_by_name ON collect_notice (name_key, purchaser_key);

CREATE TABLE collect_snapshot (
    id TEXT NOT NULL PRIMARY KEY,
    notice_id TEXT NOT NULL REFERENCES collect_notice (id) ON DELETE CASCADE,
    fetch_time BIGINT NOT NULL,
    content_type TEXT,
    packed BLOB NOT NULL
);
CREATE INDEX collect_snapshot_by_notice ON collect_snapshot (notice_id);

CREATE TABLE collect_note (
    id TEXT NOT NULL PRIMARY KEY,
    project_id TEXT NOT NULL REFERENCES collect_project (id),
    kind TEXT NOT NULL,
    content TEXT NOT NULL,
    author_id TEXT NOT NULL,
    author_name TEXT NOT NULL,
    create_time BIGINT NOT NULL
);
CREATE INDEX collect_note_by_project ON collect_note (project_id);

CREATE TABLE collect_saved_query (
    id TEXT NOT NULL PRIMARY KEY,
    owner_id TEXT NOT NULL REFERENCES sys_user (id) ON DELETE CASCADE,
    name TEXT NOT NULL,
    params TEXT NOT NULL,
    notify BOOLEAN NOT NULL,
    matched BLOB NOT NULL,
    check_time BIGINT NOT NULL,
    revision BIGINT NOT NULL,
    create_by TEXT,
    create_time BIGINT NOT NULL,
    update_by TEXT,
    update_time BIGINT
);
CREATE UNIQUE INDEX collect_saved_query_name ON collect_saved_query (owner_id, name);

CREATE TABLE collect_rereading (
    id TEXT NOT NULL PRIMARY KEY,
    last_notice_id TEXT NOT NULL,
    total BIGINT NOT NULL,
    done BIGINT NOT NULL,
    changed BIGINT NOT NULL,
    failed BIGINT NOT NULL,
    create_time BIGINT NOT NULL,
    end_time BIGINT
);

-- The keyword index. Its layout is described in src/search/segment.rs.
CREATE TABLE collect_search_pending (
    id TEXT NOT NULL PRIMARY KEY,
    notice_id TEXT NOT NULL UNIQUE,
    project_number BIGINT NOT NULL,
    weight BIGINT NOT NULL,
    folded TEXT NOT NULL
);

CREATE TABLE collect_search_segment (
    segment BIGINT NOT NULL PRIMARY KEY,
    projects BLOB NOT NULL
);

CREATE TABLE collect_search_slot (
    notice_id TEXT NOT NULL PRIMARY KEY,
    segment BIGINT NOT NULL,
    slot BIGINT NOT NULL
);

CREATE TABLE collect_search_bucket (
    bucket BIGINT NOT NULL,
    segment BIGINT NOT NULL,
    postings BLOB NOT NULL,
    PRIMARY KEY (segment, bucket)
);
